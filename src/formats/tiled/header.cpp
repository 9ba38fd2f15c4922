#include "formats/tiled/header.hpp"

#include "formats/tiled/properties.hpp"

#include <algorithm>
#include <list>
#include <map>

namespace pcat::formats::tiled {
namespace {

constexpr const char* kComments = "pcat:comments";

/// Known keys first, then the others by name, then the hints.
std::pair<std::size_t, std::string_view> usualPlace(const Property& property) {
  constexpr std::string_view kKeys[] = {"name", "idea", "world", "form", "par"};
  if (property.key == "hint")
    return {std::size(kKeys) + 1, {}};
  return {std::ranges::find(kKeys, property.key) - kKeys, property.key};
}

bool usuallyBefore(const Property& a, const Property& b) { return usualPlace(a) < usualPlace(b); }

bool canBeKey(const std::string& name) {
  const std::optional<Property> read = parseProperty(name + ": x", 0);
  return read && read->key == name && !name.starts_with(';') &&
         name.find_first_of("\r\n") == std::string::npos;
}

} // namespace

std::vector<Property> propertiesFor(const LevelText& level) {
  std::map<std::string, std::string> values;
  const auto addLine = [&](const std::string& name, const std::string& line) {
    const auto [entry, isFirst] = values.try_emplace(name, line);
    if (!isFirst)
      entry->second += "\n" + line;
  };
  const auto isBlank = [](const Property& property) { return property.value.empty(); };
  const bool needsOrder = !std::ranges::is_sorted(level.header, usuallyBefore) ||
                          std::ranges::any_of(level.header, isBlank);
  for (const Property& property : level.header) {
    addLine(property.key, property.value);
    if (needsOrder)
      addLine(std::string(kOrderProperty), property.key);
  }
  for (const std::string& comment : level.comments)
    addLine(kComments, ";" + comment);

  std::vector<Property> properties;
  properties.reserve(values.size());
  for (const auto& [name, value] : values)
    properties.push_back({name, value});
  return properties;
}

void readHeader(const std::vector<Property>& properties, LevelText& level) {
  std::map<std::string, std::list<Property>> unplaced;
  std::map<std::string, int> blankKeys; // With their lines in the file.
  std::vector<std::string> order;
  for (const Property& property : properties) {
    const std::string key = lowercase(trimmed(property.key));
    if (key == kOrderProperty)
      order = linesOf(property.value);
    else if (key == kComments)
      for (const std::string& line : linesOf(property.value))
        level.comments.push_back(line.substr(line.starts_with(';') ? 1 : 0));
    else if (!canBeKey(key))
      level.notes.push_back("the property " + inQuotes(key) +
                            " cannot be a header key, and was left out");
    else if (trimmed(property.value).empty())
      blankKeys[key] = property.line;
    else
      for (const std::string& line : linesOf(property.value))
        unplaced[key].push_back({key, std::string(trimmed(line)), property.line});
  }

  for (const std::string& key : order) {
    // Tiled forgets how many lines a blank value had, but the order has an entry for each.
    if (blankKeys.contains(key)) {
      level.header.push_back({key, "", blankKeys[key]});
      continue;
    }
    const auto values = unplaced.find(key);
    if (values == unplaced.end() || values->second.empty()) // It was deleted in Tiled.
      continue;
    level.header.push_back(std::move(values->second.front()));
    values->second.pop_front();
  }
  const std::ptrdiff_t ordered = std::ssize(level.header);
  for (auto& [key, values] : unplaced)
    for (Property& property : values)
      if (!property.value.empty())
        level.header.push_back(std::move(property));
  std::stable_sort(level.header.begin() + ordered, level.header.end(), usuallyBefore);
}

} // namespace pcat::formats::tiled
