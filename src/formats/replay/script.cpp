#include "formats/replay/script.hpp"

#include "formats/words.hpp"

#include <fmt/core.h>

#include <cmath>

namespace pcat::formats {
namespace {

constexpr int kFullPower = 100;
constexpr int kFullTurn = 36'000;

std::uint16_t parseAim(std::string_view degrees, const Lines& lines) {
  const std::optional<double> number = parseNumber(degrees);
  if (!number)
    lines.fail("sling needs degrees, as in sling=45 or sling=22.5, not " + inQuotes(degrees));
  const long hundredths = std::lround(std::fmod(*number, 360) * 100);
  return static_cast<std::uint16_t>((hundredths + kFullTurn) % kFullTurn);
}

std::uint8_t parsePower(std::string_view percent, const Lines& lines) {
  const auto number = parseWhole(percent, 1, kFullPower);
  if (!number)
    lines.fail("power needs a whole number from 1 to 100, not " + inQuotes(percent));
  return static_cast<std::uint8_t>(*number);
}

const Button& buttonNamed(std::string_view word, const Lines& lines) {
  const std::string name = lowercase(word);
  for (const Button& button : kButtons)
    if (button.word == name)
      return button;
  std::string words;
  for (const Button& button : kButtons)
    words += fmt::format("{}, ", button.word);
  lines.fail(fmt::format("unknown word {}: the words are {}sling=DEGREES and power=PERCENT",
                         inQuotes(word), words));
}

Input parseInput(std::string_view words, const Lines& lines) {
  Input input;
  std::optional<std::uint16_t> aim;
  std::optional<std::uint8_t> power;
  for (auto word = takeWord(words); !word.empty(); word = takeWord(words)) {
    const std::string start = lowercase(word.substr(0, 6));
    if (start == "sling=" && !aim)
      aim = parseAim(word.substr(6), lines);
    else if (start == "power=" && !power)
      power = parsePower(word.substr(6), lines);
    else if (start == "sling=" || start == "power=")
      lines.fail(start + " comes twice on this line");
    else
      input.*buttonNamed(word, lines).held = true;
  }
  if (power && !aim)
    lines.fail("power=PERCENT needs sling=DEGREES on the same line");
  if (aim) {
    input.aim = *aim;
    input.power = power.value_or(kFullPower);
  }
  return input;
}

Tick parseTicks(std::string_view word, Tick ticksSoFar, const Lines& lines) {
  const std::optional<double> number = parseNumber(word);
  if (!number || *number < 0 || *number != std::floor(*number))
    lines.fail("a line starts with a whole number of ticks, as in \"60 right\", not with " +
               inQuotes(word));
  if (*number > kMaxScriptTicks - ticksSoFar)
    lines.fail(
        fmt::format("the script is longer than the limit of 24 hours ({} ticks)", kMaxScriptTicks));
  return static_cast<Tick>(*number);
}

bool isProperty(std::string_view line) {
  return line.find(':') != std::string_view::npos && (line[0] < '0' || line[0] > '9');
}

} // namespace

ScriptText parseScript(std::string_view text, std::string_view file) {
  ScriptText result;
  Tick length = 0;
  Lines lines(text, file);
  while (const auto line = lines.next()) {
    std::string_view words = trimmed(line->substr(0, line->find(';')));
    if (words.empty())
      continue;
    if (isProperty(words)) {
      if (length > 0)
        lines.fail("a \"key: value\" line belongs above the first line of input");
      // The whole line, since the name of a level's file may hold a semicolon.
      if (auto property = parseProperty(*line, lines.number()))
        result.header.push_back(std::move(*property));
      continue;
    }
    const Tick ticks = parseTicks(takeWord(words), length, lines);
    append(result.script, parseInput(words, lines), ticks);
    length += ticks;
  }
  return result;
}

std::string writeScript(const Script& script) {
  std::string text;
  for (const auto& [ticks, input] : script) {
    text += std::to_string(ticks);
    for (const Button& button : kButtons)
      if (input.*button.held)
        text.append(" ").append(button.word);
    if (input.power > 0)
      text += fmt::format(" sling={}", input.aim / 100.0);
    if (input.power > 0 && input.power < kFullPower)
      text += fmt::format(" power={}", input.power);
    text += '\n';
  }
  return text;
}

Tick lengthOf(const Script& script) {
  Tick length = 0;
  for (const Hold& hold : script)
    length += hold.ticks;
  return length;
}

} // namespace pcat::formats
