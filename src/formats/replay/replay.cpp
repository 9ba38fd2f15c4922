#include "formats/replay/replay.hpp"

namespace pcat::formats {

TuningSheet retuned(TuningSheet first, std::span<const Retune> retunes, Tick ticks) {
  for (const Retune& retune : retunes)
    if (retune.at <= ticks)
      first.set(*retune.constant, retune.value);
  return first;
}

bool hasRoomFor(std::span<const LevelVersion> versions, const Level& level) {
  constexpr std::size_t kMostVersions = 1000;
  constexpr int kMostCells = 5 * kMaxCells;
  int cells = level.columns() * level.rows();
  for (const LevelVersion& version : versions)
    cells += version.level->columns() * version.level->rows();
  return versions.size() < kMostVersions && cells <= kMostCells;
}

TuningSheet rulesOf(const Replay& replay, const Level& level) {
  TuningSheet sheet = replay.tuning.value_or(level.ownTuning());
  sheet.set(replay.overrides);
  return sheet;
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
    tuning.*field = retuned({}, {&retunes[retune_], 1}, ticks_).tuning().*field;
  }
  ++ticks_;
  ++ticksIntoLine_;
  return script[line_].input;
}

} // namespace pcat::formats
