#include "formats/tiled/tileset_writer.hpp"

#include "assets/assets.hpp"
#include "formats/tiled/object_settings.hpp"
#include "formats/tiled/outline.hpp"
#include "sim/mechanic.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

using std::to_string;

const std::string kPictureName = std::string(kPictureStem) + ".png";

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

template <typename Value>
void label(Element& tile, std::string_view name, std::string_view property, Value glyph) {
  // Every Tiled reads `type`, but 1.8 drops `class` when it saves.
  tile.attributes.emplace_back("type", name);
  addProperty(tile, property, std::string(1, static_cast<char>(glyph)));
}

void describe(Element& element, Tile tile) {
  const TileKind& kind = kindOf(tile);
  label(element, kind.name, kTileProperty, tile);
  // Tiled shows these blanks on every object made from the tile, ready to be filled in.
  for (const Setting& setting : mechanicOf(tile).settings)
    if (isLink(setting))
      addProperty(element, setting.name, "0", "object");
    else if (setting.name != kNameSetting)
      addProperty(element, setting.name, "");
  if (kind.role != Role::scenery)
    addCollisionShape(element, outlineOf(kind));
}

void describe(Element& element, Zone zone) {
  const std::string_view name = std::ranges::find(kZones, zone, &Named<Zone>::value)->name;
  label(element, fmt::format("zone: {}", name), kZoneProperty, zone);
}

void describe(Element& element, Look look) {
  const std::string_view name = std::ranges::find(kLooks, look, &Named<Look>::value)->name;
  label(element, fmt::format("look: {}", name), kLookProperty, look);
}

Element tilesetElement(std::pair<std::string, std::string> firstAttribute,
                       const std::string& picture) {
  const std::vector<Paint>& layout = tilesetLayout();
  Element tileset{"tileset",
                  {std::move(firstAttribute),
                   {"name", "pcat"},
                   {"tilewidth", to_string(kTilePixels)},
                   {"tileheight", to_string(kTilePixels)},
                   {"tilecount", to_string(layout.size())},
                   {"columns", to_string(kTilesetColumns)}}};
  tileset.add("image").attributes = {
      {"source", picture},
      {"width", to_string(kTilesetColumns * kTilePixels)},
      {"height", to_string(layout.size() / kTilesetColumns * kTilePixels)}};
  for (std::size_t id = 0; id < layout.size(); ++id) {
    Element& tile = tileset.add("tile");
    tile.attributes = {{"id", to_string(id)}};
    std::visit([&](auto paint) { describe(tile, paint); }, layout[id]);
  }
  return tileset;
}

} // namespace

std::string_view tilesetPicture() {
  return std::ranges::find(assets(), "tiled/" + kPictureName, &Asset::path)->bytes;
}

std::string writeTileset() { return writeXml(tilesetElement({"version", "1.8"}, kPictureName)); }

Element embeddedTileset(const std::string& picture) {
  return tilesetElement({"firstgid", "1"}, picture);
}

Gid gidOf(const Paint& paint) {
  if (paint == Paint{Tile::air} || paint == Paint{Zone::none} || paint == Paint{Look::plain})
    return 0;
  const std::vector<Paint>& layout = tilesetLayout();
  const auto found = std::ranges::find(layout, paint);
  PCAT_ASSERT(found != layout.end());
  return static_cast<Gid>(found - layout.begin()) + 1;
}

} // namespace pcat::formats::tiled
