#include "formats/tiled/map_writer.hpp"

#include "assets/assets.hpp"
#include "formats/tiled/header.hpp"
#include "formats/tiled/outline.hpp"
#include "formats/tiled/signature.hpp"
#include "formats/tiled/tileset_reader.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

using std::to_string;

constexpr int kTilePixels = 16;
constexpr int kTileCount = kTileKinds.size();

void addProperties(Element& owner, const std::vector<Property>& properties) {
  if (properties.empty())
    return;
  Element& list = owner.add("properties");
  for (const Property& property : properties)
    list.add("property").attributes = {{"name", property.key}, {"value", property.value}};
}

void addCollisionShape(Element& tile, const Outline& outline) {
  std::string points;
  for (const Point point : outline.points)
    points += fmt::format("{}{},{}", points.empty() ? "" : " ", point.x * kTilePixels,
                          point.y * kTilePixels);
  Element& group = tile.add("objectgroup");
  group.attributes = {{"draworder", "index"}};
  Element& object = group.add("object");
  object.attributes = {{"id", "1"}, {"x", "0"}, {"y", "0"}};
  object.add(outline.open ? "polyline" : "polygon").attributes = {{"points", points}};
}

Element tilesetElement(const std::string& picture) {
  constexpr int kRows = (kTileCount + kPictureColumns - 1) / kPictureColumns;
  Element tileset{"tileset",
                  {{"name", "pcat"},
                   {"tilewidth", to_string(kTilePixels)},
                   {"tileheight", to_string(kTilePixels)},
                   {"tilecount", to_string(kRows * kPictureColumns)},
                   {"columns", to_string(kPictureColumns)}}};
  tileset.add("image").attributes = {{"source", picture},
                                     {"width", to_string(kPictureColumns * kTilePixels)},
                                     {"height", to_string(kRows * kTilePixels)}};
  for (int id = 0; id < kRows * kPictureColumns; ++id) {
    // The blank end of the picture's last row is air, like its first tile.
    const TileKind& kind = kTileKinds[id < kTileCount ? id : 0];
    Element& tile = tileset.add("tile");
    // Every Tiled reads `type`, but 1.8 drops `class` when it saves.
    tile.attributes = {{"id", to_string(id)}, {"type", std::string(kind.name)}};
    addProperties(tile, {{std::string(kGlyphProperty), {static_cast<char>(kind.tile)}}});
    if (kind.role != Role::scenery)
      addCollisionShape(tile, outlineOf(kind));
  }
  return tileset;
}

std::string cellsAsCsv(const std::vector<std::string>& rows) {
  std::array<std::string, kKindsByGlyph.size()> gids;
  for (int id = 0; id < kTileCount; ++id)
    gids[static_cast<std::size_t>(kTileKinds[id].tile)] = to_string(id == 0 ? 0 : id + 1) + ",";
  std::string csv;
  for (const std::string& row : rows) {
    csv += '\n';
    for (const char glyph : row)
      csv += gids[static_cast<unsigned char>(glyph)];
  }
  csv.back() = '\n';
  return csv;
}

/// Tiled can save any map as XML, so JSON is held to XML's rules too.
bool isAllowedInXml(std::string_view text) {
  const auto isForbidden = [](char32_t code) {
    return (code < ' ' && code != '\t' && code != '\n') || code == 0xFFFE || code == 0xFFFF;
  };
  return isUtf8(text) && std::ranges::none_of(utf8::utf8to32(text), isForbidden);
}

void checkStorable(const LevelText& level, std::string_view text) {
  if (!isAllowedInXml(text))
    throw InputError(level.file, 0,
                     fmt::format("a map cannot hold {}: it is not UTF-8, or has a control "
                                 "character, U+FFFE or U+FFFF",
                                 inQuotes(text)));
}

} // namespace

std::string_view tilesetPicture() {
  return std::ranges::find(assets(), std::string("tiled/") + kPictureName, &Asset::path)->bytes;
}

std::string writeTileset() {
  Element tileset = tilesetElement(kPictureName);
  tileset.attributes.insert(tileset.attributes.begin(), {"version", "1.8"});
  return writeXml(tileset);
}

std::string writeMap(const LevelText& level, Syntax syntax, const std::string& picture) {
  const std::string columns = to_string(level.rows.front().size());
  const std::string rows = to_string(level.rows.size());
  Element map{"map",
              {{"version", "1.8"},
               blankSignature(),
               {"orientation", "orthogonal"},
               {"renderorder", "right-down"},
               {"width", columns},
               {"height", rows},
               {"tilewidth", to_string(kTilePixels)},
               {"tileheight", to_string(kTilePixels)},
               {"infinite", "0"},
               {"backgroundcolor", "#6fa3c7"},
               {"nextlayerid", "2"},
               {"nextobjectid", "1"}}};

  const std::vector<Property> properties = propertiesFor(level);
  for (const Property& property : properties) {
    checkStorable(level, property.key);
    checkStorable(level, property.value);
  }
  addProperties(map, properties);

  Element& tileset = map.children.emplace_back(tilesetElement(picture));
  tileset.attributes.insert(tileset.attributes.begin(), {"firstgid", "1"});

  Element& layer = map.add("layer");
  layer.attributes = {{"id", "1"}, {"name", "terrain"}, {"width", columns}, {"height", rows}};
  Element& data = layer.add("data");
  data.attributes = {{"encoding", "csv"}};
  data.text = cellsAsCsv(level.rows);
  return signedMap(syntax == Syntax::xml ? writeXml(map) : writeJson(map));
}

} // namespace pcat::formats::tiled
