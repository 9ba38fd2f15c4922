#pragma once

#include "game/input/aim.hpp"
#include "game/run/ghost.hpp"

namespace pcat::game {

/// A run with the player at the controls. Each tick it decides what the buttons mean: rewind,
/// wait, aim, move, or stay out of the way of a script that is playing.
class Session {
public:
  Session(SharedLevel level, const TuningSheet& sheet);

  /// Replaces `events` with what happened.
  void tick(const Buttons& buttons, std::optional<Offset> stick, Events& events);

  void race(Script best);

  /// Plays `route` from here on, until it ends or the player presses something.
  void show(Script route);

  /// Plays `script` from the start. The player can rewind it, but never takes over.
  void watch(Script script, std::vector<formats::Retune> retunes = {});

  /// Goes back by exactly one tick.
  void stepBack();

  /// Ends a death at once, so that a search has a living cat to start from.
  void skipDeath();

  /// A flapping cat falls to its death in a second, so after any break it waits for a press.
  void awaitFlap();

  /// Does nothing to a script that is being watched, which brings its own tuning.
  void retune(const TuningSheet& sheet);
  void reload(SharedLevel level);

  const Run& run() const { return run_; }
  const std::optional<Ghost>& ghost() const { return ghost_; }
  Aim& aim() { return aim_; }
  const Aim& aim() const { return aim_; }

  bool waiting() const { return waiting_; }
  bool rewinding() const { return rewindingFor_ > 0; }
  bool showing() const { return tape_ && !watching_; }
  bool watching() const { return watching_; }
  bool watchedToTheEnd() const { return watching_ && (run_.over() || !scripted()); }

  /// The player is to aim the ball.
  bool aiming() const;

  /// Rewound or shown the way, at any time.
  bool helped() const { return helped_; }

private:
  bool scripted() const { return tape_ && tape_->covers(run_.ticks()); }
  void rewind();
  void playTape(Events& events);
  void play(const Buttons& buttons, std::optional<Offset> stick, Events& events);
  Input inputFrom(const Buttons& buttons, std::optional<Offset> stick);

  Run run_;
  Aim aim_;
  std::optional<Ghost> ghost_;
  std::optional<Tape> tape_;
  TuningSheet firstSheet_;
  std::vector<formats::Retune> retunes_; ///< Of the script that is being watched.
  int rewindingFor_ = 0;
  bool watching_ = false;
  bool waiting_ = false;
  bool helped_ = false;
};

} // namespace pcat::game
