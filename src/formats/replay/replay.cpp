#include "formats/replay/replay.hpp"

#include "formats/newer_version.hpp"
#include "formats/overrides.hpp"
#include "formats/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

namespace pcat::formats {
namespace {

constexpr std::string_view kVersionKey = "pcat-replay";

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

/// Comes before all else, since a newer format may have changed anything below its first line.
void checkVersion(std::string_view text, std::string_view file) {
  Lines lines(text, file);
  while (const auto line = lines.next()) {
    const std::string_view content = trimmed(*line);
    if (content.empty() || content.starts_with(';'))
      continue;
    const auto property = parseProperty(content, lines.number());
    if (!property)
      return;
    if (property->key != kVersionKey)
      continue;
    if (const int version = HeaderValue{*property, file}.whole<int>(1); version > kReplayVersion)
      throw NewerVersion(file, lines.number(), version, kReplayVersion);
  }
}

/// Applies a NAME=VALUE to `sheet`, and returns its constant unless these rules have none such.
const Constant* readOverride(Replay& replay, TuningSheet& sheet, std::string_view word,
                             const HeaderValue& value) {
  const std::string_view name = word.substr(0, word.find('='));
  const Constant* constant = findConstant(lowercase(name));
  if (name != word && !constant)
    replay.unknownConstants.emplace_back(name);
  else
    applyOverride(sheet, word, value.file, value.property.line);
  return constant;
}

void readTuning(Replay& replay, const HeaderValue& value) {
  TuningSheet& sheet = replay.tuning ? *replay.tuning : replay.tuning.emplace();
  std::string_view words = value.text();
  for (auto word = takeWord(words); !word.empty(); word = takeWord(words))
    readOverride(replay, sheet, word, value);
}

void readRetune(Replay& replay, const HeaderValue& value) {
  std::string_view words = value.text();
  const Tick earliest = replay.retunes.empty() ? 1 : replay.retunes.back().at;
  const auto at = parseWhole(takeWord(words), earliest, kMaxScriptTicks);
  if (!at || trimmed(words).empty())
    value.fail(fmt::format("a tick from {} to {}, then NAME=VALUE", earliest, kMaxScriptTicks));
  TuningSheet sheet;
  for (auto word = takeWord(words); !word.empty(); word = takeWord(words))
    if (const Constant* constant = readOverride(replay, sheet, word, value))
      replay.retunes.push_back({static_cast<Tick>(*at), constant, sheet.get(*constant)});
}

void readProperty(Replay& replay, const HeaderValue& value) {
  const std::string& key = value.property.key;
  if (key == "level")
    replay.level = value.property.value;
  else if (key == "level-hash")
    replay.levelHash = value.hash();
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

/// A line for each section of config.hpp.
std::string writeTuning(const TuningSheet& sheet) {
  std::string text;
  const Constant* previous = nullptr;
  for (const Constant& constant : constants()) {
    if (!previous || previous->section != constant.section)
      text += previous ? "\ntuning:" : "tuning:";
    text += ' ' + writeOverride(sheet, constant);
    previous = &constant;
  }
  return text + '\n';
}

/// A sheet that has the changed value in it.
TuningSheet sheetWith(const Retune& retune) { return retuned({}, {&retune, 1}, retune.at); }

/// A file's name may hold a line break, which would start a line of its own.
std::string onOneLine(std::string text) {
  const auto isControl = [](unsigned char byte) { return byte < ' '; };
  std::replace_if(text.begin(), text.end(), isControl, '?');
  return text;
}

} // namespace

TuningSheet retuned(TuningSheet first, std::span<const Retune> retunes, Tick ticks) {
  for (const Retune& retune : retunes)
    if (retune.at <= ticks)
      first.set(*retune.constant, retune.value);
  return first;
}

Replay recordReplay(std::string levelName, const Level& level, const TuningSheet& sheet,
                    Script script, const World& end) {
  return {.script = std::move(script),
          .level = std::move(levelName),
          .levelHash = level.hash(),
          .seed = level.info().endlessSeed,
          .tuning = sheet,
          .deaths = end.deaths,
          .finalHash = hashOf(end)};
}

Replay parseReplay(std::string_view text, std::string_view file) {
  checkVersion(text, file);
  ScriptText parsed = parseScript(text, file);
  Replay replay{.script = std::move(parsed.script)};
  for (const Property& property : parsed.header)
    readProperty(replay, {property, file});
  return replay;
}

std::string writeReplay(const Replay& replay) {
  std::string text = fmt::format("{}: {}\n", kVersionKey, kReplayVersion);
  if (!replay.level.empty())
    text += fmt::format("level: {}\n", onOneLine(replay.level));
  if (replay.levelHash)
    text += fmt::format("level-hash: {}\n", writeHash(*replay.levelHash));
  if (replay.seed)
    text += fmt::format("seed: {}\n", *replay.seed);
  if (replay.tuning)
    text += writeTuning(*replay.tuning);
  for (const Retune& retune : replay.retunes)
    text += fmt::format("retune: {} {}\n", retune.at,
                        writeOverride(sheetWith(retune), *retune.constant));
  text += fmt::format("deaths: {}\n", replay.deaths);
  if (replay.finalHash)
    text += fmt::format("final-hash: {}\n", writeHash(*replay.finalHash));
  return text + '\n' + writeScript(replay.script);
}

std::vector<std::string> differences(const Replay& replay, const Level& level,
                                     const TuningSheet& sheet) {
  std::vector<std::string> found;
  if (replay.levelHash && *replay.levelHash != level.hash())
    found.emplace_back("the level differs from the one that this replay was recorded in");
  if (!replay.unknownConstants.empty())
    found.push_back("the rules differ: this pcat has no constant " +
                    inQuotes(replay.unknownConstants.front()));
  if (!replay.retunes.empty())
    found.push_back(fmt::format("the rules change on the way, as recorded: first {}, at tick {}",
                                replay.retunes.front().constant->name, replay.retunes.front().at));
  if (!replay.tuning)
    return found;
  if (const auto changes = changesFrom(*replay.tuning, sheet); !changes.empty())
    found.push_back(fmt::format("the rules differ: playing with {}, recorded with {}",
                                fmt::join(changes, " "),
                                fmt::join(changesFrom(sheet, *replay.tuning), " ")));
  else if (const auto own = changesFrom(TuningSheet(), sheet); !own.empty())
    found.push_back(fmt::format("the rules differ from this game's: playing as recorded, with {}",
                                fmt::join(own, " ")));
  return found;
}

std::optional<std::string> endDifference(const Replay& replay, const World& end) {
  if (!replay.finalHash || *replay.finalHash == hashOf(end))
    return std::nullopt;
  return "the final state differs from the recorded one: the run did not play out the same";
}

std::optional<Input> Playback::next(const World& world, Tuning& tuning) {
  const Script& script = replay_->script;
  while (line_ < script.size() && ticksIntoLine_ >= script[line_].ticks) {
    ++line_;
    ticksIntoLine_ = 0;
  }
  if (line_ == script.size() || world.status == Status::won || world.deaths > replay_->deaths)
    return std::nullopt;
  const std::vector<Retune>& retunes = replay_->retunes;
  for (; retune_ < retunes.size() && retunes[retune_].at <= ticks_; ++retune_) {
    const auto field = retunes[retune_].constant->field;
    tuning.*field = sheetWith(retunes[retune_]).tuning().*field;
  }
  ++ticks_;
  ++ticksIntoLine_;
  return script[line_].input;
}

} // namespace pcat::formats
