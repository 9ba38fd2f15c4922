// Gives a level's header lines their meaning, and makes the `Level`.

#include "formats/input_error.hpp"
#include "formats/level/level_text.hpp"
#include "formats/overrides.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <cmath>
#include <map>

namespace pcat::formats {
namespace {

/// The enumerator whose place in `words` the value has.
template <typename Enum>
Enum oneOf(std::initializer_list<std::string_view> words, const Property& property,
           std::string_view file) {
  const auto* found = std::find(words.begin(), words.end(), lowercase(property.value));
  if (found != words.end())
    return static_cast<Enum>(found - words.begin());
  std::string choices;
  for (const std::string_view word : words)
    choices += fmt::format("{}{}", choices.empty() ? "" : ", ", word);
  throw InputError(
      file, property.line,
      fmt::format("unknown {} {}: use one of {}", property.key, inQuotes(property.value), choices));
}

Tick parOf(const Property& property, std::string_view file) {
  const std::optional<double> seconds = parseNumber(property.value);
  if (!seconds || *seconds < 0 || *seconds > 24 * 60 * 60)
    throw InputError(file, property.line,
                     "par is a time in seconds, such as 24.5, and not " + inQuotes(property.value));
  return static_cast<Tick>(std::lround(*seconds * kTicksPerSecond));
}

void readTuning(const Property& property, std::string_view file, LevelInfo& info) {
  std::string_view words = property.value;
  for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words))
    info.tuning.push_back(parseOverride(word, file, property.line));
}

/// Says whether the key is one that may stand only once.
bool apply(const Property& property, std::string_view file, LevelInfo& info) {
  if (property.key == "name")
    info.name = property.value;
  else if (property.key == "idea")
    info.idea = property.value;
  else if (property.key == "form")
    info.form = oneOf<Form>({"walk", "flap", "ball"}, property, file);
  else if (property.key == "world")
    info.theme = oneOf<Theme>({"garden", "rooftops", "pond", "chimneys", "attic"}, property, file);
  else if (property.key == "par")
    info.par = parOf(property, file);
  else
    return false;
  return true;
}

LevelInfo infoOf(const LevelText& text) {
  LevelInfo info;
  info.text = writeLevelText(text);
  std::map<std::string_view, std::string_view> said;
  for (const Property& property : text.header) {
    if (property.key == "hint")
      info.hints.push_back(property.value);
    else if (property.key == "tuning")
      readTuning(property, text.file, info);
    else if (apply(property, text.file, info) &&
             said.emplace(property.key, property.value).first->second != property.value)
      throw InputError(text.file, property.line,
                       fmt::format("'{}' is given twice: keep one", property.key));
  }
  return info;
}

} // namespace

Level buildLevel(const LevelText& text) {
  try {
    return Level{text.rows, infoOf(text)};
  } catch (const LevelError& error) {
    const CellPos place = error.place;
    const int line = text.rowLines.empty() ? 0 : text.rowLines[std::max(place.row, 0)];
    if (place.row < 0)
      throw InputError(text.file, line, error.what());
    throw InputError(text.file, line,
                     line > 0
                         ? fmt::format("{} (column {})", error.what(), place.column + 1)
                         : fmt::format("{} (cell {}, {})", error.what(), place.column, place.row));
  }
}

} // namespace pcat::formats
