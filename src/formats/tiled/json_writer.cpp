// Regroups the elements that pcat's own maps are made of into Tiled's JSON form.

#include "formats/tiled/element.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace pcat::formats::tiled {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// XML has only text, where JSON has numbers and booleans too.
OrderedJson typedValue(const Element& element, const std::string& name, const std::string& value) {
  constexpr std::string_view kTexts[] = {
      "name",        "type",      "version",         "generator",
      "orientation", "draworder", "backgroundcolor", "renderorder"};
  if (name == "infinite")
    return value == "1";
  const bool isText =
      name == "value" ? !element.find("type") : std::ranges::count(kTexts, name) > 0;
  return isText ? OrderedJson(value) : OrderedJson::parse(value);
}

/// "0,0 16,8" as a list of objects.
OrderedJson pointList(const std::string& points) {
  OrderedJson list = OrderedJson::array();
  std::istringstream words(points);
  for (std::string x, y; std::getline(words, x, ',') && std::getline(words, y, ' ');)
    list.push_back({{"x", OrderedJson::parse(x)}, {"y", OrderedJson::parse(y)}});
  return list;
}

/// What XML says by its tag or leaves to a default, and JSON spells out.
OrderedJson implied(const std::string& tag) {
  if (tag == "map")
    return {{"type", "map"}};
  if (tag == "layer" || tag == "objectgroup")
    return {{"type", tag == "layer" ? "tilelayer" : tag},
            {"x", 0},
            {"y", 0},
            {"opacity", 1},
            {"visible", true}};
  if (tag == "object")
    return {{"rotation", 0}, {"visible", true}};
  if (tag == "tileset")
    return {{"margin", 0}, {"spacing", 0}};
  if (tag == "property")
    return {{"type", "string"}};
  return OrderedJson::object();
}

OrderedJson toJson(const Element& element) {
  OrderedJson json = implied(element.tag);
  for (const auto& [name, value] : element.attributes)
    json[name] = typedValue(element, name, value);

  for (const Element& child : element.children) {
    if (child.tag == "data") {
      json["data"] = OrderedJson::parse("[" + child.text + "]");
    } else if (child.tag == "image") {
      json["image"] = child.string("source");
      json["imagewidth"] = child.integer("width");
      json["imageheight"] = child.integer("height");
    } else if (child.find("points")) {
      json[child.tag] = pointList(child.string("points"));
    } else if (child.tag == "objectgroup") {
      OrderedJson& place = element.tag == "map" ? json["layers"].emplace_back() : json[child.tag];
      place = toJson(child);
    } else if (child.tag == "properties") {
      for (const Element& property : child.children)
        json[child.tag].push_back(toJson(property));
    } else {
      json[child.tag + "s"].push_back(toJson(child));
    }
  }
  return json;
}

} // namespace

// Indenting it would give every cell a line of its own.
std::string writeJson(const Element& root) { return toJson(root).dump() + "\n"; }

} // namespace pcat::formats::tiled
