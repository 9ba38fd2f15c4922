#pragma once

#include "formats/source/level_source.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <fmt/core.h>

#include <fstream>

namespace pcat::test {

/// A folder to write maps in and read them back from.
class Desk {
public:
  std::string path(const std::string& name) const { return (folder_.path() / name).string(); }

  std::string write(const std::string& name, std::string_view text) const {
    create_directories((folder_.path() / name).parent_path());
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
  }

  formats::LevelText load(std::string_view map, const std::string& terrain = {}) const {
    return formats::loadLevelText(
        write(map.starts_with('{') ? "map.tmj" : "map.tmx", map),
        {terrain.empty() ? std::vector<std::string>{} : std::vector{terrain}});
  }

  /// The level's rows, with a space between them.
  std::string grid(std::string_view map, const std::string& terrain = {}) const {
    std::string rows;
    for (const std::string& row : load(map, terrain).rows)
      rows += (rows.empty() ? "" : " ") + row;
    return rows;
  }

private:
  TempFolder folder_;
};

/// Tile 1 has no collision shape, and tile 2 is a slope that rises to the right.
inline const std::string kTileset = R"(
  <tileset firstgid="1" tilewidth="32" tileheight="32" tilecount="2">
    <tile id="1"><objectgroup>
      <object x="0" y="32"><polygon points="0,0 32,-32 32,0"/></object>
    </objectgroup></tile>
  </tileset>)";

inline std::string tmx(int columns, int rows, const std::string& body) {
  return fmt::format(R"(<map orientation="orthogonal" width="{}" height="{}" tilewidth="32" )"
                     R"(tileheight="32">{}</map>)",
                     columns, rows, body);
}

inline std::string tmj(int columns, int rows, const std::string& members) {
  return fmt::format(R"({{"orientation": "orthogonal", "width": {}, "height": {}, )"
                     R"("tilewidth": 32, "tileheight": 32, {}}})",
                     columns, rows, members);
}

inline std::string tiles(const std::string& name, const std::string& csv) {
  return fmt::format(R"(<layer name="{}"><data encoding="csv">{}</data></layer>)", name, csv);
}

inline std::string objects(const std::string& name, const std::string& body) {
  return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, body);
}

/// Keeps the cat in the top-left cell, out of the picture's way.
inline const std::string kCatInCorner = objects("cast", R"(<object name="hero" x="16" y="16"/>)");

} // namespace pcat::test
