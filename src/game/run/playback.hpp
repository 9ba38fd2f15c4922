#pragma once

#include "formats/replay/replay.hpp"
#include "game/run/simulation.hpp"
#include "game/run/tape.hpp"

namespace pcat::game {

/// Plays a replay. Commands, ghosts, "Show me" and the replay viewer all go through this:
///
///     Simulation simulation = startOf(replay);
///     Playback playback{replay};
///     while (playback.playTick(simulation, events)) { ... }
///
/// In place of a `Simulation` it can drive a `Run`, which may be rewound between two ticks.
class Playback {
public:
  /// The replay's script begins at the tick `start`.
  explicit Playback(const formats::Replay& replay, Tick start = 0);

  /// The script has ended, the level is won, or the cat has died more often than was recorded.
  bool endsAt(Tick ticks, const World& world) const {
    return !tape_.covers(ticks) || world.status == Status::won || world.deaths > deaths_;
  }

  /// Plays the next tick, with any change of rules before it and any edit of the level after it.
  /// Returns the input that it played, or nothing at the end.
  template <typename SimulationOrRun>
  std::optional<Input> playTick(SimulationOrRun& run, Events& events) {
    if (endsAt(run.ticks(), run.world()))
      return std::nullopt;
    if (!retunes_.empty() && updateSheet(run.ticks()))
      run.retune(sheet_);
    const Input input = tape_.at(run.ticks());
    run.advance(input, events);
    while (nextEdit_ < versions_.size() && versions_[nextEdit_].at <= run.ticks())
      run.reload(versions_[nextEdit_++].level);
    return input;
  }

private:
  /// Brings `sheet_` to what it was after that many ticks, and says whether it changed.
  bool updateSheet(Tick ticks);

  Tape tape_;
  int deaths_;
  TuningSheet firstSheet_;
  TuningSheet sheet_;
  std::vector<formats::Retune> retunes_;
  std::size_t retunesMade_ = 0;
  std::vector<formats::LevelVersion> versions_;
  std::size_t nextEdit_ = 1; ///< It never goes back, as no run is rewound past an edit.
};

/// Tick 0 of a replay that has its level, as any from `openReplay` does.
Simulation startOf(const formats::Replay& replay);

} // namespace pcat::game
