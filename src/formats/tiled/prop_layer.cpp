#include "formats/tiled/prop_layer.hpp"

#include "formats/input_error.hpp"
#include "formats/level/level_props.hpp"
#include "formats/tiled/tileset_writer.hpp"

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {
namespace {

constexpr std::string_view kFlipProperty = "flip";

int cellsIn(double pixels, double cellSize, std::int64_t first = 0) {
  const double cells = std::round(pixels / cellSize) - static_cast<double>(first);
  return static_cast<int>(std::clamp<double>(cells, -1, kMaxSide));
}

} // namespace

Element propLayer(const LevelText& level) {
  using std::to_string;
  Element layer{"objectgroup", {{"name", std::string(kPropsLayer)}}};
  for (const PropText& prop : level.props) {
    Element& element = layer.add("object");
    element.attributes = {{"id", to_string(level.objects.size() + layer.children.size())},
                          {"name", prop.name},
                          {"x", to_string(prop.cell.column * kTilePixels)},
                          {"y", to_string(prop.cell.row * kTilePixels)},
                          {"width", to_string(prop.width * kTilePixels)},
                          {"height", to_string(prop.height * kTilePixels)}};
    if (prop.flipped)
      addProperty(element, std::string(kFlipProperty), "true", "bool");
  }
  return layer;
}

bool isPropLayer(const Map& map, const Layer& layer) {
  const auto isProp = [](const Object& object) {
    return findPropKind(lowercase(trimmed(object.name))) != nullptr;
  };
  return isMadeForPcat(map) && lowercase(layer.name) == kPropsLayer &&
         std::ranges::any_of(layer.objects, isProp) &&
         std::ranges::none_of(layer.objects,
                              [](const Object& each) { return each.tile.has_value(); });
}

void readProps(const Map& map, const Layer& layer, const Area& area, LevelText& level) {
  const auto flips = [](const Property& property) {
    return lowercase(property.key) == kFlipProperty && property.value == "true";
  };
  for (const Object& object : layer.objects) {
    PropText prop{.name = lowercase(trimmed(object.name)),
                  .cell = {cellsIn(object.position.x, map.cellSize.x, area.column),
                           cellsIn(object.position.y, map.cellSize.y, area.row)},
                  .width = cellsIn(object.size.x, map.cellSize.x),
                  .height = cellsIn(object.size.y, map.cellSize.y),
                  .flipped = std::ranges::any_of(object.properties, flips)};
    if (const std::optional<std::string> cause = whyNotAdd(prop, level))
      throw InputError(map.file, object.line, *cause);
    level.props.push_back(std::move(prop));
  }
}

} // namespace pcat::formats::tiled
