#include "game/run/playback.hpp"

#include "pcat/assert.hpp"

namespace pcat::game {

Playback::Playback(const formats::Replay& replay, Tick start)
    : tape_(replay.script, start), deaths_(replay.deaths),
      firstSheet_(replay.tuning.value_or(TuningSheet{})), sheet_(firstSheet_),
      retunes_(replay.retunes), versions_(replay.versions) {}

bool Playback::updateSheet(Tick ticks) {
  const std::size_t madeBefore = retunesMade_;
  const bool rewound = retunesMade_ > 0 && retunes_[retunesMade_ - 1].at > ticks;
  if (rewound) {
    sheet_ = firstSheet_;
    retunesMade_ = 0;
  }
  for (; retunesMade_ < retunes_.size() && retunes_[retunesMade_].at <= ticks; ++retunesMade_)
    sheet_.set(*retunes_[retunesMade_].constant, retunes_[retunesMade_].value);
  return retunesMade_ != madeBefore;
}

Simulation startOf(const formats::Replay& replay) {
  PCAT_ASSERT(!replay.versions.empty());
  const SharedLevel& level = replay.versions.front().level;
  return {level, formats::rulesOf(replay, *level)};
}

} // namespace pcat::game
