// Renames and regroups a JSON file's tree into the one that the same file has as XML.

#include "formats/tiled/json_syntax.hpp"

#include <fmt/core.h>

namespace pcat::formats::tiled {
namespace {

void translate(Element& element);

std::string tagOfRoot(const Element& root) {
  if (root.find("type"))
    return root.string("type");
  if (root.child("layers[]") || root.find("orientation"))
    return "map";
  return root.find("tilewidth") ? "tileset" : "";
}

std::string tagOfLayer(const Element& layer) {
  const std::string type = layer.string("type", "tilelayer");
  return type == "tilelayer" ? "layer" : type;
}

/// The members of a class are one object of names and values. Before Tiled 1.2, all properties
/// were.
void addNamedValues(const Element& from, Element& properties) {
  for (const auto& [name, value] : from.attributes)
    properties.add("property").attributes = {{"name", name}, {"value", value}};
  for (const Element& inner : from.children) {
    Element& property = properties.add("property");
    if (inner.tag.ends_with("[]")) // An item of a list.
      property.attributes = {{"name", inner.tag.substr(0, inner.tag.size() - 2)},
                             {"value", inner.string("value")}};
    else {
      property.attributes = {{"name", inner.tag}};
      addNamedValues(inner, property.add("properties"));
    }
  }
}

/// Before Tiled 1.2, tiles and their properties were two objects keyed by tile id.
void addOldTiles(Element& from, Element& tileset) {
  for (Element& entry : from.children) {
    std::string id = std::move(entry.tag);
    Element& tile = tileset.add("tile");
    if (from.tag == "tiles") {
      tile = std::move(entry);
      tile.tag = "tile";
      translate(tile);
    } else {
      addNamedValues(entry, tile.add("properties"));
    }
    tile.attributes.emplace_back("id", std::move(id));
  }
}

/// XML has elements of their own for what JSON says in plain values.
void unfoldAttributes(Element& element) {
  for (auto& [name, value] : element.attributes) {
    if ((name == "ellipse" || name == "capsule" || name == "point") && value == "true")
      element.add(name);
    else if (name == "image")
      element.add("image").attributes = {{"source", value},
                                         {"width", element.string("imagewidth", "0")},
                                         {"height", element.string("imageheight", "0")}};
    else if (name == "data")
      element.text = std::move(value);
  }
}

/// The cells of a layer, or its chunks, go into a <data>.
void wrapCells(Element& layer, std::vector<Element> chunks) {
  Element& data = layer.add("data");
  data.attributes = {{"encoding", layer.string("encoding")},
                     {"compression", layer.string("compression")}};
  data.text = std::move(layer.text);
  data.children = std::move(chunks);
}

void translate(Element& element) {
  std::vector<Element> children = std::exchange(element.children, {});
  std::vector<Element> chunks;
  Element properties{.tag = "properties"};
  Element outline{.file = element.file, .line = element.line};
  std::string points;

  const auto adopt = [](std::vector<Element>& into, Element& child, std::string tag) {
    child.tag = std::move(tag);
    translate(into.emplace_back(std::move(child)));
  };
  for (Element& child : children) {
    const std::string tag = child.tag;
    if (tag == "polygon[]" || tag == "polyline[]") {
      outline.tag = tag.substr(0, tag.find('['));
      points += fmt::format("{},{} ", child.number("x"), child.number("y"));
    } else if (tag == "properties" || tag == "value") {
      addNamedValues(child, properties);
    } else if (tag == "tiles" || tag == "tileproperties") {
      addOldTiles(child, element);
    } else if (tag == "properties[]") {
      adopt(properties.children, child, "property");
    } else if (tag == "value[]") {
      adopt(element.children, child, "item");
    } else if (tag == "chunks[]") {
      adopt(chunks, child, "chunk");
    } else if (tag == "layers[]") {
      adopt(element.children, child, tagOfLayer(child));
    } else {
      adopt(element.children, child, tag.substr(0, tag.rfind("s[]")));
    }
  }

  unfoldAttributes(element);
  if (element.tag == "layer")
    wrapCells(element, std::move(chunks));
  if (!properties.children.empty())
    element.children.push_back(std::move(properties));
  if (!points.empty()) {
    outline.attributes = {{"points", std::move(points)}};
    element.children.push_back(std::move(outline));
  }
}

} // namespace

Element parseJson(std::string_view text, std::string_view file) {
  Element root = parseJsonSyntax(text, file);
  root.tag = tagOfRoot(root);
  translate(root);
  return root;
}

} // namespace pcat::formats::tiled
