#include "formats/tiled/map_writer.hpp"

#include "formats/input_error.hpp"
#include "formats/level/level_settings.hpp"
#include "formats/tiled/header.hpp"
#include "formats/tiled/object_settings.hpp"
#include "formats/tiled/prop_layer.hpp"
#include "formats/tiled/signature.hpp"
#include "formats/tiled/tileset_writer.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

namespace pcat::formats::tiled {
namespace {

using std::to_string;
using Rows = std::vector<std::string>;

/// `Value` is what the rows' glyphs stand for: `Tile`, `Zone` or `Look`.
template <typename Value>
Element tileLayer(std::string_view name, const Rows& rows) {
  std::array<std::string, 256> gidsByGlyph;
  std::string csv;
  for (const std::string& row : rows) {
    csv += '\n';
    for (const char glyph : row) {
      std::string& gid = gidsByGlyph[static_cast<unsigned char>(glyph)];
      if (gid.empty())
        gid = to_string(gidOf(static_cast<Value>(glyph))) + ',';
      csv += gid;
    }
  }
  csv.back() = '\n';

  Element layer{"layer",
                {{"name", std::string(name)},
                 {"width", to_string(rows.front().size())},
                 {"height", to_string(rows.size())}}};
  layer.children.push_back({.tag = "data", .attributes = {{"encoding", "csv"}}, .text = csv});
  return layer;
}

/// From the bottom up.
std::vector<Element> layersOf(const LevelText& level) {
  Rows terrain = level.rows;
  Element objects = objectLayer(level, terrain);
  std::vector<Element> layers;
  layers.push_back(tileLayer<Tile>(kTerrainLayer, terrain));
  if (!level.objects.empty())
    layers.push_back(std::move(objects));
  if (!level.looks.empty())
    layers.push_back(tileLayer<Look>(kLooksLayer, level.looks));
  if (!level.zones.empty())
    layers.push_back(tileLayer<Zone>(kZonesLayer, level.zones));
  if (!level.props.empty())
    layers.push_back(propLayer(level));
  for (std::size_t i = 0; i < layers.size(); ++i)
    layers[i].attributes.insert(layers[i].attributes.begin(), {"id", to_string(i + 1)});
  return layers;
}

/// Tiled can save any map as XML, so JSON is held to XML's rules too.
bool isAllowedInXml(std::string_view text) {
  const auto isForbidden = [](char32_t code) {
    return (code < ' ' && code != '\t' && code != '\n') || code == 0xFFFE || code == 0xFFFF;
  };
  return isUtf8(text) && std::ranges::none_of(utf8::utf8to32(text), isForbidden);
}

void checkStorable(const Element& element, std::string_view file) {
  for (const auto& [name, text] : element.attributes)
    if (!isAllowedInXml(text))
      throw InputError(file, 0,
                       fmt::format("a map cannot hold {}: it is not UTF-8, or has a control "
                                   "character, U+FFFE or U+FFFF",
                                   inQuotes(text)));
  for (const Element& child : element.children)
    checkStorable(child, file);
}

} // namespace

std::string writeMap(const LevelText& level, Syntax syntax, const std::string& picture) {
  settingsOf(level); // Throws if one is unknown.
  std::vector<Element> layers = layersOf(level);
  Element map{"map",
              {{"version", "1.8"},
               blankSignature(),
               {"orientation", "orthogonal"},
               {"renderorder", "right-down"},
               {"width", to_string(level.rows.front().size())},
               {"height", to_string(level.rows.size())},
               {"tilewidth", to_string(kTilePixels)},
               {"tileheight", to_string(kTilePixels)},
               {"infinite", "0"},
               {"backgroundcolor", "#6fa3c7"},
               {"nextlayerid", to_string(layers.size() + 1)},
               {"nextobjectid", to_string(level.objects.size() + level.props.size() + 1)}}};
  for (const Property& property : propertiesFor(level))
    addProperty(map, property.key, property.value);
  map.children.push_back(embeddedTileset(picture));
  std::ranges::move(layers, std::back_inserter(map.children));

  checkStorable(map, level.file);
  return signedMap(syntax == Syntax::xml ? writeXml(map) : writeJson(map));
}

} // namespace pcat::formats::tiled
