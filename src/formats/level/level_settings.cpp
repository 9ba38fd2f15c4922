#include "formats/level/level_settings.hpp"

#include "formats/input_error.hpp"
#include "sim/mechanic.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <set>

namespace pcat::formats {
namespace {

/// One setting of one object, being read.
struct SettingText {
  const LevelText& level;
  CellPos cell;
  const Property& property;

  Tile tile() const { return static_cast<Tile>(level.rows.at(cell.row).at(cell.column)); }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError(level.file, property.line,
                     fmt::format("the {} at {},{}: {}", kindOf(tile()).name, cell.column + 1,
                                 cell.row + 1, cause));
  }

  const Setting& setting() const {
    std::string names;
    for (const Setting& each : mechanicOf(tile()).settings) {
      if (each.name == property.key)
        return each;
      names += fmt::format("{}{}", names.empty() ? "" : ", ", each.name);
    }
    fail(fmt::format("unknown setting {}: it takes {}", inQuotes(property.key),
                     names.empty() ? "none" : names));
  }

  /// A word's letter case does not count.
  SettingValue value() const {
    const Setting& kind = setting();
    const std::string& text = property.value;
    if (kind.takesWord()) {
      if (text.empty() || text.find_first_of(" ,;=") != std::string::npos ||
          printable(text) != text)
        fail(fmt::format("{} takes one word, not {}", kind.name, inQuotes(text)));
      if (!kind.choices.empty() && std::ranges::count(kind.choices, lowercase(text)) == 0)
        fail(fmt::format("unknown {} {}: use one of {}", kind.name, inQuotes(text),
                         fmt::join(kind.choices, ", ")));
      return {.cell = cell, .setting = &kind, .word = lowercase(text)};
    }
    const bool whole = kind.unit == "count";
    const std::optional<double> number = parseNumber(text);
    if (!number || *number < kind.min || *number > kind.max ||
        (whole && *number != std::floor(*number)))
      fail(fmt::format("{} takes a {}number from {} to {}, not {}", kind.name,
                       whole ? "whole " : "", kind.min, kind.max, inQuotes(text)));
    return {.cell = cell, .setting = &kind, .number = *number};
  }
};

} // namespace

std::vector<SettingValue> settingsOf(const LevelText& level) {
  std::vector<SettingValue> values;
  std::set<std::tuple<int, int, std::string_view>> given;
  for (const ObjectText& object : level.objects) {
    for (const Property& property : object.settings) {
      const SettingText text{level, object.cell, property};
      values.push_back(text.value());
      if (!given.emplace(object.cell.column, object.cell.row, property.key).second)
        text.fail(fmt::format("{} is given twice: keep one", property.key));
    }
  }
  return values;
}

} // namespace pcat::formats
