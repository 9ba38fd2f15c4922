#include "formats/overrides.hpp"

#include "formats/input_error.hpp"
#include "formats/spelling.hpp"
#include "formats/text.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <cmath>

namespace pcat::formats {
namespace {

std::string_view nearestName(std::string_view typed) {
  constexpr std::size_t kLongestName = 40;
  typed = typed.substr(0, kLongestName);
  // A name that holds what was typed, as coyote_time holds coyote, beats any other.
  const auto distance = [&](const Constant& constant) {
    return std::pair(constant.name.find(typed) == std::string_view::npos,
                     editDistance(typed, constant.name));
  };
  const auto nearer = [&](const Constant& a, const Constant& b) {
    return distance(a) < distance(b);
  };
  return std::min_element(constants().begin(), constants().end(), nearer)->name;
}

std::optional<double> parseValue(const Constant& constant, std::string_view text) {
  constexpr std::pair<std::string_view, double> kPolicies[] = {
      {"first", kFirstHit}, {"last", kLastHit}, {"mean", kMeanHit}};
  if (constant.unit == "policy")
    for (const auto& [word, value] : kPolicies)
      if (lowercase(text) == word)
        return value;

  const std::optional<double> value = parseNumber(text);
  if (!value || *value < constant.min || *value > constant.max ||
      (constant.whole() && *value != std::floor(*value)))
    return std::nullopt;
  return *value + 0.0; // Turns -0 into 0.
}

std::string whatItTakes(const Constant& constant) {
  if (constant.unit == "policy")
    return "first, last or mean";
  return fmt::format("a {}number from {} to {}", constant.whole() ? "whole " : "", constant.min,
                     constant.max);
}

} // namespace

Override parseOverride(std::string_view assignment, std::string_view file, int line) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos)
    throw InputError(file, line,
                     "expected NAME=VALUE, as in gravity=900, not " + inQuotes(assignment));

  const std::string name = lowercase(trimmed(assignment.substr(0, equals)));
  const Constant* constant = findConstant(name);
  if (!constant)
    throw InputError(file, line,
                     fmt::format("unknown constant {}: the nearest is {}, and `pcat tuning` lists "
                                 "them all",
                                 inQuotes(name), nearestName(name)));

  const std::string_view text = trimmed(assignment.substr(equals + 1));
  const std::optional<double> value = parseValue(*constant, text);
  if (!value)
    throw InputError(
        file, line,
        fmt::format("{} takes {}, not {}", name, whatItTakes(*constant), inQuotes(text)));
  return {constant, *value};
}

std::vector<std::string> splitAssignments(std::string_view line) {
  line = line.substr(0, line.find(';'));
  std::vector<std::string> assignments;
  for (std::string_view word = takeWord(line); !word.empty(); word = takeWord(line)) {
    if (word.ends_with(','))
      word.remove_suffix(1);
    if (!assignments.empty() && (word.starts_with('=') || assignments.back().ends_with('=')))
      assignments.back() += word;
    else if (!word.empty())
      assignments.emplace_back(word);
  }
  return assignments;
}

std::vector<Override> parseTuningFile(std::string_view text, std::string_view file) {
  std::vector<Override> overrides;
  Lines lines{text, file};
  while (const std::optional<std::string_view> line = lines.next())
    if (const std::string_view content = trimmed(line->substr(0, line->find(';')));
        !content.empty())
      overrides.push_back(parseOverride(content, file, lines.number()));
  return overrides;
}

std::string writeOverride(const TuningSheet& sheet, const Constant& constant) {
  return fmt::format("{}={}", constant.name, sheet.get(constant));
}

std::vector<std::string> changesFrom(const TuningSheet& base, const TuningSheet& sheet) {
  std::vector<std::string> changes;
  for (const Constant& constant : constants())
    if (sheet.get(constant) != base.get(constant))
      changes.push_back(writeOverride(sheet, constant));
  return changes;
}

} // namespace pcat::formats
