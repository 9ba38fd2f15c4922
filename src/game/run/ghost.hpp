#pragma once

#include "game/run/run.hpp"
#include "game/run/tape.hpp"

namespace pcat::game {

/// An earlier run, played again in a world of its own beside the player's.
class Ghost {
public:
  Ghost(SharedLevel level, const TuningSheet& sheet, Script script)
      : run_(std::move(level), sheet), tape_(std::move(script)) {}

  /// Goes forward or back to where it was after that many ticks. It waits where its script ends.
  void follow(Tick ticks);

  const Run& run() const { return run_; }

private:
  Run run_;
  Tape tape_;
};

} // namespace pcat::game
