// Gives the header lines of a replay their meaning.

#include "formats/history/constant_history.hpp"
#include "formats/level/level_text.hpp"
#include "formats/newer_version.hpp"
#include "formats/overrides.hpp"
#include "formats/replay/replay.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <limits>

namespace pcat::formats {
namespace {

/// The value of a header line, read as each key needs it.
struct HeaderValue {
  const Property& property;
  std::string_view file;

  std::string_view text() const {
    return trimmed(std::string_view(property.value).substr(0, property.value.find(';')));
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw InputError(file, property.line,
                     fmt::format("{} needs {}, not {}", property.key, expected, inQuotes(text())));
  }

  template <typename Number>
  Number whole(Number min = 0) const {
    constexpr Number kMax = std::numeric_limits<Number>::max();
    if (const auto number = parseWhole(text(), min, kMax))
      return static_cast<Number>(*number);
    fail(fmt::format("a whole number from {} to {}", min, kMax));
  }

  std::uint64_t hash() const {
    if (const auto number = parseHash(text()))
      return *number;
    fail("16 hexadecimal digits");
  }
};

/// Whether the text is a recording, and not a plain script. This comes before all else, since a
/// newer format may have changed anything below its first line.
bool hasVersion(std::string_view text, std::string_view file) {
  bool found = false;
  Lines lines(text, file);
  while (const auto line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (content.empty() || content.starts_with(';'))
      continue;
    const auto property = parseProperty(content, lines.number());
    if (!property)
      break;
    if (property->key != "pcat-replay")
      continue;
    if (const int version = HeaderValue{*property, file}.whole<int>(1); version > kReplayVersion)
      throw NewerVersion(file, lines.number(), version, kReplayVersion);
    found = true;
  }
  return found;
}

/// Reads each NAME=VALUE in `words`. Names that this pcat does not have are noted in `replay`.
std::vector<Override> readOverrides(Replay& replay, std::string_view words,
                                    const HeaderValue& value) {
  std::vector<Override> overrides;
  for (auto word = takeWord(words); !word.empty(); word = takeWord(words)) {
    const std::string_view name = word.substr(0, word.find('='));
    if (name != word && !findConstant(lowercase(name)))
      replay.unknownConstants.emplace_back(name);
    else
      overrides.push_back(parseOverride(word, value.file, value.property.line));
  }
  return overrides;
}

void readTuning(Replay& replay, const HeaderValue& value) {
  const std::vector<Override> overrides = readOverrides(replay, value.text(), value);
  if (replay.tuning)
    replay.tuning->set(overrides);
  else
    replay.overrides.insert(replay.overrides.end(), overrides.begin(), overrides.end());
}

void readRetune(Replay& replay, const HeaderValue& value) {
  std::string_view words = value.text();
  const Tick earliest = replay.retunes.empty() ? 1 : replay.retunes.back().at;
  const auto at = parseWhole(takeWord(words), earliest, kMaxScriptTicks);
  if (!at || trimmed(words).empty())
    value.fail(fmt::format("a tick from {} to {}, then NAME=VALUE", earliest, kMaxScriptTicks));
  for (const Override& change : readOverrides(replay, words, value))
    replay.retunes.push_back({static_cast<Tick>(*at), change.constant, change.value});
}

void readProperty(Replay& replay, const HeaderValue& value) {
  const std::string& key = value.property.key;
  if (key == "level")
    replay.level = value.property.value;
  else if (key == "level-hash")
    replay.levelHash = value.hash();
  else if (key == "terrain")
    replay.terrain.push_back(value.property.value);
  else if (key == "seed")
    replay.seed = value.whole<std::uint32_t>();
  else if (key == "tuning")
    readTuning(replay, value);
  else if (key == "retune")
    readRetune(replay, value);
  else if (key == "deaths")
    replay.deaths = value.whole<int>();
  else if (key == "final-hash")
    replay.finalHash = value.hash();
}

/// The lines of one version of the level.
struct HeldText {
  Tick at = 0;
  int firstLine = 0;
  std::string text;
};

/// Gathers the `level-text` lines. Each `edit` line starts another version.
std::vector<HeldText> heldTexts(const std::vector<Property>& header, std::string_view file) {
  std::vector<HeldText> texts;
  for (const Property& property : header) {
    const HeaderValue value{property, file};
    if (property.key == "edit") {
      if (texts.empty())
        throw InputError(file, property.line, "an edit needs the first level-text above it");
      texts.push_back({value.whole<Tick>(std::max(texts.back().at, 1)), property.line + 1, ""});
    } else if (property.key == "level-text") {
      if (!property.value.starts_with('|'))
        value.fail("a | and then a line of the level");
      if (texts.empty())
        texts.push_back({0, property.line, ""});
      texts.back().text += property.value.substr(1) + '\n';
    }
  }
  return texts;
}

std::vector<LevelVersion> readVersions(const std::vector<Property>& header, std::string_view file) {
  std::vector<LevelVersion> versions;
  for (const HeldText& held : heldTexts(header, file)) {
    const std::string name = fmt::format("{}:{}: level-text", file, held.firstLine);
    auto level = std::make_shared<const Level>(buildLevel(parseLevelText(held.text, name)));
    if (!hasRoomFor(versions, *level))
      throw InputError(file, held.firstLine,
                       "too many edits: the limit is 1,000 levels, with 20,000,000 cells in all");
    versions.push_back({held.at, std::move(level)});
  }
  return versions;
}

} // namespace

Replay parseReplay(std::string_view text, std::string_view file) {
  Replay replay;
  // A recording names every constant that its pcat had. Any other came later, and must not act.
  if (hasVersion(text, file))
    replay.tuning = firstRules();
  ScriptText parsed = parseScript(text, file);
  replay.script = std::move(parsed.script);
  for (const Property& property : parsed.header)
    readProperty(replay, {property, file});
  replay.versions = readVersions(parsed.header, file);
  return replay;
}

} // namespace pcat::formats
