#include "formats/tiled/properties.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace pcat::formats::tiled {
namespace {

/// Appends the lines that a property, or an item of a list, stands for.
void readValue(const Element& value, const std::string& name, std::vector<std::string>& lines,
               Properties& members);

void readMembers(const Element& owner, const std::string& prefix, Properties& properties) {
  constexpr std::size_t kLongestPrefix = 200; // Every member copies it.
  const Element* list = owner.child("properties");
  if (!list)
    return;
  for (const Element& property : list->children) {
    const std::string name = prefix.substr(0, kLongestPrefix) + property.string("name");
    std::vector<std::string> lines;
    readValue(property, name, lines, properties);
    if (!lines.empty())
      properties.push_back({name, fmt::to_string(fmt::join(lines, "\n")), property.line});
  }
}

void readValue(const Element& value, const std::string& name, std::vector<std::string>& lines,
               Properties& members) {
  if (value.child("properties"))
    readMembers(value, name + '.', members);
  else if (value.child("item"))
    for (const Element& item : value.children)
      readValue(item, name, lines, members);
  else if (value.string("type") != "object" || value.string("value", "0") != "0")
    lines.push_back(value.string("value", value.text));
}

} // namespace

Properties readProperties(const Element& owner) {
  Properties properties;
  readMembers(owner, "", properties);
  return properties;
}

void addProperty(Element& owner, std::string_view name, std::string_view value,
                 std::string_view type) {
  if (owner.children.empty())
    owner.add("properties");
  Element& property = owner.children.front().add("property");
  property.attributes.emplace_back("name", name);
  if (!type.empty())
    property.attributes.emplace_back("type", type);
  property.attributes.emplace_back("value", value);
}

Properties withInherited(Properties own, const Properties& inherited) {
  std::set<std::string> names;
  for (const Property& property : own)
    names.insert(property.key);
  for (const Property& property : inherited)
    if (!names.contains(property.key))
      own.push_back(property);
  return own;
}

std::int64_t sizeOf(const Properties& properties) {
  std::int64_t size = 0;
  for (const Property& property : properties)
    size += std::ssize(property.key) + std::ssize(property.value) + 1;
  return size;
}

std::vector<std::string> linesOf(std::string_view value) {
  std::vector<std::string> lines(1);
  for (const char letter : value) {
    if (letter == '\n')
      lines.emplace_back();
    else if (letter != '\r')
      lines.back() += letter;
  }
  return lines;
}

} // namespace pcat::formats::tiled
