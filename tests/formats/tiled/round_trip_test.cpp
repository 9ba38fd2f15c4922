// Levels written as maps, saved again by Tiled, and read back. Also the files in assets/tiled.

#include "desk.hpp"
#include "random_level.hpp"

#include "formats/output/level_export.hpp"
#include "formats/tiled/level_from_map.hpp"
#include "formats/tiled/map_writer.hpp"
#include "formats/tiled/tileset_writer.hpp"

#include <cstdlib>

using namespace pcat;
using namespace pcat::formats;
using pcat::test::Desk;

namespace {

/// Every glyph, and a header that is awkward in every way.
LevelText awkwardLevel() {
  std::string glyphs;
  for (const TileKind& kind : kTileKinds)
    glyphs += static_cast<char>(kind.tile);
  return parseLevelText(";  <b>Tom & \"Jerry\"</b> ]]>\n;\n;; \\n\n"
                        "hint: {jump} \xE2\x86\x91 caf\xC3\xA9 \xF0\x9F\x90\x88\n"
                        "zebra: a\tb  c: 'd'\nname: </property>&amp;\nhint:\nhint: 007\n"
                        "my <key>: 1.50\nempty:\npar: 12\n\n" +
                            glyphs + "\n.\n",
                        "awkward");
}

constexpr const char* kBlankHints = "hint:\nhint:\nhint:\n\n@???\n";

bool tiledExports(const Desk& desk, const std::string& arguments) {
  const std::string command =
      fmt::format("cd '{}' && XDG_CONFIG_HOME=$PWD XDG_DATA_HOME=$PWD XDG_RUNTIME_DIR=$PWD "
                  "QT_QPA_PLATFORM=offscreen timeout 120 tiled {} >tiled.log 2>&1",
                  desk.path(""), arguments);
  return std::system(command.c_str()) == 0;
}

} // namespace

TEST_CASE("a level comes back from a map with nothing lost", "[tiled]") {
  const Desk desk;
  const std::string file = desk.path(GENERATE("a.tmx", "a.tmj", "a.json", "a.level"));
  saveLevel(awkwardLevel(), file);
  CHECK(writeLevelText(loadLevelText(file)) == writeLevelText(awkwardLevel()));
}

TEST_CASE("random levels come back from a map with nothing lost", "[tiled]") {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const LevelText level = test::randomLevel(seed);
    for (const tiled::Syntax syntax : {tiled::Syntax::xml, tiled::Syntax::json}) {
      INFO(level.file);
      const std::string map = tiled::writeMap(level, syntax, "pcat-tiles.png");
      const LevelText back = tiled::levelFromMap(tiled::readMap(map, "map"), {});
      REQUIRE(writeLevelText(back) == writeLevelText(level));
      REQUIRE(back.notes.empty());
      REQUIRE(back.leftOut.empty());
    }
  }
}

TEST_CASE("built-in and random levels survive being saved again by Tiled itself", "[tiled][real]") {
  const Desk desk;
  if (!tiledExports(desk, "--version"))
    FAIL("This test needs Tiled. `./run needs test` installs it.");
  std::vector<LevelText> levels{awkwardLevel(), parseLevelText(kBlankHints, "blank")};
  for (std::uint64_t seed = 0; seed < 10; ++seed)
    levels.push_back(test::randomLevel(seed));
  for (const BuiltInLevel& level : builtInLevels())
    levels.push_back(loadLevelText(level.id));

  const auto [ours, format] =
      GENERATE(table<std::string, std::string>({{"ours.tmx", "json"}, {"ours.tmj", "tmx"}}));
  for (const LevelText& level : levels) {
    INFO(level.file << " as " << ours);
    saveLevel(level, desk.path(ours));
    REQUIRE(tiledExports(desk, fmt::format("--export-map {0} {1} theirs.{0}", format, ours)));
    CHECK(writeLevelText(loadLevelText(desk.path("theirs." + format))) == writeLevelText(level));
  }
}

TEST_CASE("a map gets the tileset's picture, and never overwrites another file for it", "[tiled]") {
  const Desk desk;
  desk.write("pcat-tiles.png", "my own art");
  for (const char* name : {"a.tmx", "b.tmj"}) {
    saveLevel(awkwardLevel(), desk.path(name));
    CHECK_THAT(readFile(desk.path(name)), ContainsSubstring("\"pcat-tiles-2.png\""));
  }
  CHECK(readFile(desk.path("pcat-tiles.png")) == "my own art");
  CHECK(readFile(desk.path("pcat-tiles-2.png")).starts_with("\x89PNG"));
}

TEST_CASE("a level that cannot be written leaves the old file", "[tiled]") {
  const Desk desk;
  const std::string name =
      GENERATE("name: caf\xE9", "name: \x07", "name: \xEF\xBF\xBE", "; \xEF\xBF\xBF");
  const LevelText level = parseLevelText(name + "\n@\n", "old.level");
  CHECK_THROWS_WITH(saveLevel(level, desk.write("a.tmx", "precious"), {}, true),
                    ContainsSubstring("cannot hold"));
  CHECK_THROWS_WITH(saveLevel(level, desk.write("a.txt", "precious"), {}, true),
                    ContainsSubstring(".tmx"));
  CHECK(readFile(desk.path("a.tmx")) == "precious");
  CHECK(readFile(desk.path("a.txt")) == "precious");
}

TEST_CASE("the shipped tileset has every tile, zone, look and setting", "[tiled]") {
  const std::string shipped = readFile(PCAT_SOURCE_DIR "/assets/tiled/pcat.tsx");
  if (shipped != tiled::writeTileset()) {
    const std::filesystem::path fresh = std::filesystem::absolute("pcat.tsx");
    std::ofstream(fresh, std::ios::binary) << tiled::writeTileset();
    FAIL("The tileset has changed. Move " << fresh << " into assets/tiled.");
  }
}
