// Writes the elements that pcat's own maps are made of in Tiled's JSON form.

#include "formats/tiled/json_syntax.hpp"

#include <fmt/core.h>

#include <map>
#include <sstream>

namespace pcat::formats::tiled {
namespace {

using Members = std::vector<std::string>;

/// Between brackets, an item to a line.
std::string block(const Members& items, std::string_view brackets, int depth) {
  std::string text(1, brackets.front());
  for (const std::string& item : items)
    text += fmt::format("{}\n{:{}}{}", &item == &items.front() ? "" : ",", "", depth + 1, item);
  return fmt::format("{}\n{}{}", text, std::string(depth, ' '), brackets.back());
}

std::string member(std::string_view name, std::string_view json) {
  return fmt::format("\"{}\": {}", name, json);
}

std::string attribute(const std::string& name, const std::string& value) {
  if (name == "infinite")
    return member(name, value == "1" ? "true" : "false");
  for (const char* text : {"name", "type", "value", "version", "orientation", "renderorder",
                           "draworder", "backgroundcolor"})
    if (name == text)
      return member(name, jsonString(value));
  return member(name, value);
}

/// "0,0 16,8" as a list of objects.
std::string pointList(const std::string& points) {
  std::istringstream words(points);
  std::string text;
  for (std::string x, y; std::getline(words, x, ',') && std::getline(words, y, ' ');)
    text += fmt::format(R"({}{{"x": {}, "y": {}}})", text.empty() ? "" : ", ", x, y);
  return "[" + text + "]";
}

/// What XML says by its tag or leaves to a default, and JSON spells out.
Members implied(const std::string& tag) {
  const std::string shown = R"("x": 0, "y": 0, "opacity": 1, "visible": true)";
  if (tag == "map")
    return {R"("type": "map")"};
  if (tag == "layer")
    return {R"("type": "tilelayer")", shown};
  if (tag == "objectgroup")
    return {R"("type": "objectgroup")", shown};
  if (tag == "object")
    return {R"("rotation": 0, "visible": true)"};
  if (tag == "tileset")
    return {R"("margin": 0, "spacing": 0)"};
  if (tag == "property")
    return {R"("type": "string")"};
  return {};
}

std::string object(const Element& element, int depth) {
  Members members = implied(element.tag);
  for (const auto& [name, value] : element.attributes)
    members.push_back(attribute(name, value));

  std::map<std::string, Members> lists;
  for (const Element& child : element.children) {
    if (child.tag == "data") {
      members.push_back(member("data", "[" + child.text + "]"));
    } else if (child.tag == "image") {
      members.push_back(member("image", jsonString(child.string("source"))));
      members.push_back(member("imagewidth", child.string("width")));
      members.push_back(member("imageheight", child.string("height")));
    } else if (child.find("points")) {
      members.push_back(member(child.tag, pointList(child.string("points"))));
    } else if (child.tag == "objectgroup") {
      members.push_back(member(child.tag, object(child, depth + 1)));
    } else if (child.tag == "properties") {
      for (const Element& property : child.children)
        lists[child.tag].push_back(object(property, depth + 2));
    } else {
      lists[child.tag + "s"].push_back(object(child, depth + 2));
    }
  }
  for (const auto& [name, items] : lists)
    members.push_back(member(name, block(items, "[]", depth + 1)));
  return block(members, "{}", depth);
}

} // namespace

std::string writeJson(const Element& root) { return object(root, 0) + "\n"; }

} // namespace pcat::formats::tiled
