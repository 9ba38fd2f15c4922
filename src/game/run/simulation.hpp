#pragma once

#include "sim/step.hpp"

#include <memory>

namespace pcat::game {

/// Shared, so that a search in the background can outlive a reload.
using SharedLevel = std::shared_ptr<const Level>;

/// Whether going from one level to the other leaves a run as it is. Names, hints and looks do.
bool playTheSame(const Level& before, const Level& after);

/// A world, with the level and the rules that it is played in. It keeps no past: `Run` does.
class Simulation {
public:
  Simulation(SharedLevel level, const TuningSheet& sheet);

  /// Takes one tick, and replaces `events` with what happened.
  void advance(Input input, Events& events) {
    step(world_, *level_, tuning_, input, events);
    ++ticks_;
  }

  /// Plays on under other constants.
  void retune(const TuningSheet& sheet) { tuning_ = sheet.tuning(); }

  /// Plays on in an edited level, with the cat left in place.
  void reload(SharedLevel level);

  const Level& level() const { return *level_; }
  const SharedLevel& sharedLevel() const { return level_; }
  const Tuning& tuning() const { return tuning_; }
  const World& world() const { return world_; }

  /// How many have been taken. An edit may set the world's own clock back, but never this.
  Tick ticks() const { return ticks_; }

private:
  SharedLevel level_;
  Tuning tuning_;
  World world_;
  Tick ticks_ = 0;
};

} // namespace pcat::game
