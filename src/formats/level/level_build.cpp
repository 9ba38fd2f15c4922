// Gives a level's header lines their meaning, and makes the `Level`.

#include "formats/level/level_build.hpp"

#include "formats/input_error.hpp"
#include "formats/level/level_settings.hpp"
#include "formats/overrides.hpp"
#include "formats/spelling.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace pcat::formats {
namespace {

constexpr std::string_view kKeys[] = {"name", "idea",   "form",  "world",   "par",
                                      "hint", "tuning", "night", "mechanic"};

/// The one of `values` whose word the property gives.
template <typename Enum, std::size_t kCount>
Enum oneOf(const std::array<Enum, kCount>& values, const Property& property,
           std::string_view file) {
  std::string choices;
  for (const Enum value : values) {
    if (wordOf(value) == lowercase(property.value))
      return value;
    choices += fmt::format("{}{}", choices.empty() ? "" : ", ", wordOf(value));
  }
  throw InputError(
      file, property.line,
      fmt::format("unknown {} {}: use one of {}", property.key, inQuotes(property.value), choices));
}

Tick parOf(const Property& property, std::string_view file) {
  const std::optional<double> seconds = parseNumber(property.value);
  if (!seconds || *seconds < 0 || *seconds > kLongestPar)
    throw InputError(file, property.line,
                     "par is a time in seconds, such as 24.5, and not " + inQuotes(property.value));
  return static_cast<Tick>(std::lround(*seconds * kTicksPerSecond));
}

/// A `tuning` line with no assignment in it is only a remark, as any unknown key is.
bool setsConstants(const Property& property) {
  return property.key == "tuning" && property.value.find('=') != std::string::npos;
}

/// What the key was probably meant to be or do, or nothing.
std::optional<std::string> adviceOn(const Property& property) {
  if (property.key == "tuning" && !setsConstants(property))
    return "write it as in 'tuning: gravity=500'";
  if (std::ranges::find(kKeys, property.key) != std::end(kKeys))
    return std::nullopt;
  if (findConstant(property.key) != nullptr)
    return fmt::format("to change that constant, write 'tuning: {}={}'", property.key,
                       printable(property.value.substr(0, 20)));
  if (property.key == "theme" || property.key == "title")
    return fmt::format("did you mean '{}'?", property.key == "theme" ? "world" : "name");
  for (const std::string_view key : kKeys)
    if (isLikelyTypo(property.key, key))
      return fmt::format("did you mean '{}'?", key);
  return std::nullopt;
}

void readTuning(const Property& property, std::string_view file, LevelInfo& info) {
  for (const std::string& assignment : splitAssignments(property.value))
    info.tuning.push_back(parseOverride(assignment, file, property.line));
}

/// Says whether the key is one that may stand only once.
bool apply(const Property& property, std::string_view file, LevelInfo& info) {
  if (property.key == "name")
    info.name = property.value;
  else if (property.key == "idea")
    info.idea = property.value;
  else if (property.key == "mechanic")
    info.mechanic = lowercase(property.value);
  else if (property.key == "night")
    info.night = meansYes(property.value);
  else if (property.key == "form")
    info.form = oneOf(kForms, property, file);
  else if (property.key == "world")
    info.theme = oneOf(kThemes, property, file);
  else if (property.key == "par")
    info.par = parOf(property, file);
  else
    return false;
  return true;
}

LevelInfo infoOf(const LevelText& text) {
  LevelInfo info = headerOf(text);
  for (const PropText& prop : text.props)
    info.props.push_back(
        {prop.name, boxAt(prop.cell.box().corner(), {prop.width * kTile, prop.height * kTile}),
         prop.flipped});
  info.text = writeLevelText(text);
  return info;
}

} // namespace

LevelInfo headerOf(const LevelText& text) {
  LevelInfo info;
  std::map<std::string_view, std::string_view> said;
  for (const Property& property : text.header) {
    if (property.key == "hint")
      info.hints.push_back(property.value);
    else if (setsConstants(property))
      readTuning(property, text.file, info);
    else if (apply(property, text.file, info) &&
             said.emplace(property.key, property.value).first->second != property.value)
      throw InputError(text.file, property.line,
                       fmt::format("'{}' is given twice: keep one", property.key));
  }
  return info;
}

void noteLikelyTypos(LevelText& level) {
  for (const Property& property : level.header)
    if (const std::optional<std::string> advice = adviceOn(property))
      level.notes.push_back(
          fmt::format("the key {}{} has no effect: {}", inQuotes(property.key),
                      property.line > 0 ? fmt::format(" on line {}", property.line) : "", *advice));
}

bool meansYes(std::string_view value) {
  const std::string word = lowercase(value);
  return word == "yes" || word == "true" || word == "1";
}

void checkValues(const LevelText& text) {
  headerOf(text);
  settingsOf(text);
}

Level assembleLevel(const LevelText& text) {
  return Level{text.rows, infoOf(text), {text.zones, text.looks, settingsOf(text)}};
}

Level buildLevel(const LevelText& text) {
  try {
    return assembleLevel(text);
  } catch (const LevelError& error) {
    const CellPos cell = error.cell;
    const int line = text.rowLines.empty() ? 0 : text.rowLines[std::max(cell.row, 0)];
    if (cell.row < 0)
      throw InputError(text.file, line, error.what());
    throw InputError(text.file, line,
                     line > 0
                         ? fmt::format("{} (column {})", error.what(), cell.column + 1)
                         : fmt::format("{} (cell {}, {})", error.what(), cell.column, cell.row));
  }
}

} // namespace pcat::formats
