#include "game/tuning/config_header.hpp"

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

namespace pcat::game {
namespace {

/// The VALUE of `line`, if it reads `constexpr double NAME = VALUE;` for that name.
std::optional<std::string_view> valueOn(std::string_view line, std::string_view name) {
  const std::size_t equals = line.find('=');
  const std::size_t end = line.find(';', equals);
  if (end == std::string_view::npos)
    return std::nullopt;
  std::string_view head = line.substr(0, equals);
  for (const std::string_view word : std::array<std::string_view, 4>{"constexpr", "double", name})
    if (formats::takeWord(head) != word)
      return std::nullopt;
  const std::string_view value = formats::trimmed(line.substr(equals + 1, end - equals - 1));
  return value.empty() ? std::nullopt : std::optional{value};
}

/// The part of `header` that is the constant's value.
std::string_view findValue(std::string_view header, std::string_view file, std::string_view name) {
  formats::Lines lines{header, file};
  std::optional<std::string_view> found;
  while (const std::optional<std::string_view> line = lines.next())
    if (const std::optional<std::string_view> value = valueOn(*line, name)) {
      if (found)
        lines.fail(fmt::format("{} is defined a second time", name));
      found = value;
    }
  if (!found)
    throw formats::InputError(file, 0,
                              fmt::format("has no line `constexpr double {} = ...;`", name));
  return *found;
}

} // namespace

std::string changedLines(const TuningSheet& sheet) {
  std::string lines;
  for (const Constant& constant : constants())
    if (sheet.get(constant) != constant.value)
      lines += fmt::format("constexpr double {} = {}; // {}, {} to {}\n", constant.name,
                           sheet.get(constant), constant.unit, constant.min, constant.max);
  return lines;
}

HeaderEdit editHeader(std::string_view header, std::string_view file,
                      const solver::Changes& changes) {
  HeaderEdit edit{.text = std::string(header)};
  for (const auto& [constant, value] : solver::merged(changes, {})) {
    const std::string_view old = findValue(edit.text, file, constant->name);
    if (formats::parseNumber(old) == value)
      continue;
    edit.replacements.push_back({constant->name, std::string(old), fmt::format("{}", value)});
    edit.text.replace(old.data() - edit.text.data(), old.size(), edit.replacements.back().after);
  }
  return edit;
}

} // namespace pcat::game
