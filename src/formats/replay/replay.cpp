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

} // namespace pcat::formats
