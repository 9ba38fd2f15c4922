#pragma once

#include "game/run/playback.hpp"
#include "game/run/run.hpp"

namespace pcat::game {

/// An earlier run, played again in a world of its own beside the player's.
class Ghost {
public:
  /// It plays under the rules that it was recorded with, which may be older than the player's.
  Ghost(const SharedLevel& level, const formats::Replay& replay)
      : run_(level, formats::rulesOf(replay, *level)), playback_(replay) {}

  /// Goes forward or back to where it was after that many ticks. It waits where its script ends.
  void follow(Tick ticks);

  const Run& run() const { return run_; }

private:
  Run run_;
  Playback playback_;
};

} // namespace pcat::game
