#include "formats/tiled/element.hpp"

#include "formats/input_error.hpp"
#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {

const std::string* Element::find(std::string_view name) const {
  for (const auto& [key, value] : attributes)
    if (key == name)
      return &value;
  return nullptr;
}

const Element* Element::child(std::string_view childTag) const {
  for (const Element& each : children)
    if (each.tag == childTag)
      return &each;
  return nullptr;
}

std::string Element::string(std::string_view name, std::string_view fallback) const {
  const std::string* value = find(name);
  return value ? *value : std::string(fallback);
}

double Element::number(std::string_view name, double fallback) const {
  constexpr double kLargest = 1e12; // Far past any map, and far from any overflow.
  const std::string* written = find(name);
  if (!written)
    return fallback;
  const std::optional<double> value = parseNumber(trimmed(*written));
  if (!value)
    fail(fmt::format("the {}'s {} is {}, which is not a number", tag, name, inQuotes(*written)));
  if (std::abs(*value) > kLargest)
    fail(fmt::format("the {}'s {} is {}, which is past the limit", tag, name, inQuotes(*written)));
  return *value;
}

std::int64_t Element::integer(std::string_view name, std::int64_t fallback) const {
  const double value = number(name, static_cast<double>(fallback));
  if (value != std::floor(value))
    fail(fmt::format("the {}'s {} is {}, which is not a whole number", tag, name, value));
  return static_cast<std::int64_t>(value);
}

Element& Element::add(std::string childTag) {
  return children.emplace_back(Element{.tag = std::move(childTag), .file = file, .line = line});
}

void Element::fail(std::string_view cause) const { throw InputError(file, line, cause); }

int LineCounter::lineAt(std::size_t offset) {
  offset = std::clamp(offset, offset_, text_.size());
  line_ += static_cast<int>(std::count(text_.begin() + offset_, text_.begin() + offset, '\n'));
  offset_ = offset;
  return line_;
}

Element parseDocument(std::string_view text, std::string_view file) {
  Lines lines(text, file);
  while (const auto line = lines.next()) {
    const std::string_view start = trimmed(*line);
    if (start.starts_with('<'))
      return parseXml(text, file);
    if (start.starts_with('{'))
      return parseJson(text, file);
    if (!start.empty())
      lines.fail("this is not a Tiled file: those start with < or {");
  }
  throw InputError(file, 0, "the file is empty");
}

} // namespace pcat::formats::tiled
