#include "formats/overrides.hpp"
#include "formats/replay/replay.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

namespace pcat::formats {
namespace {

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

/// A name may hold a line break, which would start a line of its own.
std::string onOneLine(std::string text) {
  const auto isControl = [](unsigned char byte) { return byte < ' '; };
  std::replace_if(text.begin(), text.end(), isControl, '?');
  return text;
}

std::string writeVersions(const std::vector<LevelVersion>& versions) {
  std::string text;
  for (const auto& [at, level] : versions) {
    if (level->info().text.empty())
      break; // It was made in code, as endless mode is from its seed.
    text += at > 0 ? fmt::format("\nedit: {}\n", at) : "\n";
    Lines lines(level->info().text, "level");
    while (const auto line = lines.next())
      text += fmt::format("level-text: |{}\n", *line);
  }
  return text;
}

} // namespace

std::string writeReplay(const Replay& replay) {
  std::string text = replay.tuning ? fmt::format("pcat-replay: {}\n", kReplayVersion) : "";
  if (!replay.level.empty())
    text += fmt::format("level: {}\n", onOneLine(replay.level));
  if (replay.levelHash)
    text += fmt::format("level-hash: {}\n", writeHash(*replay.levelHash));
  for (const std::string& layer : replay.terrain)
    text += fmt::format("terrain: {}\n", onOneLine(layer));
  if (replay.seed)
    text += fmt::format("seed: {}\n", *replay.seed);
  if (replay.tuning)
    text += writeTuning(*replay.tuning);
  for (const Override& change : replay.overrides)
    text += fmt::format("tuning: {}={}\n", change.constant->name, change.value);
  for (const Retune& retune : replay.retunes)
    text += fmt::format("retune: {} {}={}\n", retune.at, retune.constant->name, retune.value);
  text += fmt::format("deaths: {}\n", replay.deaths);
  if (replay.finalHash)
    text += fmt::format("final-hash: {}\n", writeHash(*replay.finalHash));
  return text + writeVersions(replay.versions) + '\n' + writeScript(replay.script);
}

} // namespace pcat::formats
