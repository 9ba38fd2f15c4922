#include "formats/tiled/map.hpp"

#include "formats/level/level_text.hpp"
#include "formats/tiled/cell_data.hpp"
#include "formats/tiled/tileset_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {
namespace {

Area readArea(const Element& element, const Area& fallback) {
  const Area area{element.integer("x"), element.integer("y"),
                  element.integer("width", fallback.columns),
                  element.integer("height", fallback.rows)};
  if (area.columns < 1 || area.rows < 1)
    element.fail(
        fmt::format("the {}'s size is {} x {} cells", element.tag, area.columns, area.rows));
  checkLevelSize(area.columns, area.rows, element.file, element.line);
  return area;
}

class MapReader {
public:
  explicit MapReader(Map& map) : map_(map), budget_(map.file), tilesetReader_(map, budget_) {}

  void read(const Element& root) {
    readHeader(root);
    map_.tilesets = tilesetReader_.readTilesets(root);
    readLayers(root, std::nullopt, {});
    // By now every size has been checked, so nothing is unpacked for a map that is too large.
    for (const Packed& packed : packed_) {
      Chunk& chunk = map_.layers[packed.layer].chunks.emplace_back(Chunk{packed.area});
      chunk.gids =
          decodeCells(*packed.owner, *packed.holder, packed.area.columns * packed.area.rows);
    }
  }

private:
  /// Cells that are yet to be decoded.
  struct Packed {
    std::size_t layer;
    const Element* owner;
    const Element* holder;
    Area area;
  };

  void readHeader(const Element& root) {
    expectRoot(root, "map");
    const std::string orientation = root.string("orientation", "orthogonal");
    if (orientation != "orthogonal")
      root.fail(fmt::format("the map's orientation is {}, and pcat plays only orthogonal maps",
                            inQuotes(orientation)));
    map_.cellSize = {root.number("tilewidth"), root.number("tileheight")};
    if (map_.cellSize.x < 1 || map_.cellSize.y < 1)
      root.fail("the map needs a tilewidth and a tileheight of 1 or more");
    map_.infinite = root.string("infinite") == "1" || root.string("infinite") == "true";
    if (!map_.infinite) // An infinite map's own width and height mean nothing.
      map_.area = readArea(root, {});
    map_.properties = readProperties(root);
  }

  void readLayers(const Element& parent, std::optional<std::size_t> group, Point parentOffset) {
    for (const Element& element : parent.children) {
      if (element.tag == "imagelayer") {
        map_.imageLayers.push_back(element.string("name"));
        tilesetReader_.linkPicture(element);
      }
      if (element.tag != "layer" && element.tag != "objectgroup" && element.tag != "group")
        continue;
      const Point offset{parentOffset.x + element.number("offsetx"),
                         parentOffset.y + element.number("offsety")};
      Layer layer{element.string("name"), element.tag == "layer", group, {}, {}, element.line};
      layer.properties = readProperties(element);
      layer.solidity = std::max(solidityOf(element.string("class"), layer.properties),
                                group ? map_.groups[*group].solidity : Solidity::solid);
      if (element.tag == "group") {
        map_.groups.push_back(std::move(layer));
        readLayers(element, map_.groups.size() - 1, offset);
        continue;
      }
      if (layer.holdsTiles)
        findCells(element, offset);
      else
        layer.objects = readObjects(element, offset);
      map_.layers.push_back(std::move(layer));
    }
  }

  void findCells(const Element& layer, Point offset) {
    const Element* data = layer.child("data");
    if (!data)
      return;
    for (const Element& chunk : data->children)
      if (chunk.tag == "chunk")
        keep(layer, chunk, offset, readArea(chunk, {}));
    if (data->text.find_first_not_of(" \t\r\n") != std::string::npos)
      keep(layer, *data, offset, readArea(layer, map_.area));
  }

  void keep(const Element& layer, const Element& holder, Point offset, Area area) {
    area.column += std::llround(offset.x / map_.cellSize.x);
    area.row += std::llround(offset.y / map_.cellSize.y);
    budget_.spend(area.columns * area.rows, holder.line);
    if (map_.infinite) {
      map_.area = around(map_.area, area);
      checkLevelSize(map_.area.columns, map_.area.rows, map_.file, holder.line);
    }
    packed_.push_back({map_.layers.size(), &layer, &holder, area});
  }

  std::vector<Object> readObjects(const Element& layer, Point offset) {
    std::vector<Object> objects;
    for (const Element& element : layer.children) {
      if (element.tag != "object")
        continue;
      Point& position =
          objects.emplace_back(tilesetReader_.readObject(element, map_.tilesets)).position;
      position = {position.x + offset.x, position.y + offset.y};
    }
    return objects;
  }

  Map& map_;
  Budget budget_;
  TilesetReader tilesetReader_;
  std::vector<Packed> packed_;
};

} // namespace

Area around(const Area& a, const Area& b) {
  if (a.columns == 0 || b.columns == 0)
    return a.columns == 0 ? b : a;
  const std::int64_t column = std::min(a.column, b.column);
  const std::int64_t row = std::min(a.row, b.row);
  return {column, row, std::max(a.column + a.columns, b.column + b.columns) - column,
          std::max(a.row + a.rows, b.row + b.rows) - row};
}

Solidity solidityOf(const TileInfo& tile) {
  return std::max(solidityOf(tile.type, tile.properties), tile.shapeSolidity);
}

Solidity solidityOf(const Object& object) {
  if (!object.tile)
    return solidityOf(object.type, object.properties);
  const TileInfo& tile = *object.tile->info;
  return std::max(solidityOf(object.type.empty() ? tile.type : object.type,
                             withInherited(object.properties, tile.properties)),
                  tile.shapeSolidity);
}

bool isMadeForPcat(const Map& map) {
  for (const auto& tileset : map.allTilesets)
    for (const auto& [id, tile] : tileset->tiles)
      if (tile.isOwn())
        return true;
  return false;
}

std::optional<Syntax> syntaxOf(const std::filesystem::path& file) {
  const std::string extension = lowercase(file.extension().string());
  if (extension == ".tmx")
    return Syntax::xml;
  if (extension == ".tmj" || extension == ".json")
    return Syntax::json;
  return std::nullopt;
}

bool isMap(const std::filesystem::path& file, std::string_view text) {
  return syntaxOf(file) ||
         (file.extension() != ".level" && (text.starts_with("<?xml") || text.starts_with('{')));
}

Map readMap(std::string_view text, const std::string& file, const Archive* archive) {
  Map map{.file = file, .archive = archive};
  MapReader(map).read(parseDocument(text, file));
  return map;
}

} // namespace pcat::formats::tiled
