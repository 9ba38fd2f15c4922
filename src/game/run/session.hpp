#pragma once

#include "game/input/aim.hpp"
#include "game/run/ghost.hpp"
#include "game/run/stuck_watch.hpp"

namespace pcat::game {

/// A run with the player at the controls. Each tick it decides what the buttons mean: rewind,
/// wait, aim, move, or stay out of the way of a script that is playing.
class Session {
public:
  Session(SharedLevel level, const TuningSheet& sheet);

  /// Replaces `events` with what happened.
  void tick(const Buttons& buttons, std::optional<Offset> stick, Events& events);

  /// Plays `ghost` beside the player.
  void race(const formats::Replay& ghost) { ghost_.emplace(run_.sharedLevel(), ghost); }

  /// Plays `route` from here on, until it ends or the player presses something.
  void show(Script route);

  /// Plays `replay` from the start, under its own rules, and with any edits of the level that it
  /// holds. The player can rewind it, but never takes over.
  void watch(formats::Replay replay);

  /// Carries on from the last checkpoint of a run that was left, with its clock and its fish. Like
  /// Retry, that costs a life. Returns false, and changes nothing, if the run plays differently
  /// now.
  bool carryOn(const formats::Replay& left, bool helped);

  /// Goes back by exactly one tick.
  void stepBack();

  /// Ends a death at once, so that a search has a living cat to start from.
  void skipDeath();

  /// For coming back from a menu. A flapping cat falls to its death in a second, so time stands
  /// still for it a moment longer, or until a press.
  void resume();

  /// Does nothing to a script that is being watched, which brings its own tuning.
  void retune(const TuningSheet& sheet);
  void reload(SharedLevel level);

  const Run& run() const { return run_; }
  const std::optional<Ghost>& ghost() const { return ghost_; }
  Aim& aim() { return aim_; }
  const Aim& aim() const { return aim_; }

  /// A cat that starts or comes back with wings waits for the first flap.
  bool waiting() const { return waiting_; }
  bool rewinding() const { return rewindingFor_ > 0; }
  bool showing() const { return playback_ && !watching_; }
  bool watching() const { return watching_; }
  bool watchedToTheEnd() const { return watching_ && (run_.over() || !scripted()); }

  /// The player is to aim the ball.
  bool aiming() const;

  bool stuck() const { return !playback_ && stuckWatch_.stuck(); }

  /// Rewound or shown the way, at any time.
  bool helped() const { return helped_; }

private:
  bool scripted() const { return playback_ && !playback_->endsAt(run_.ticks(), run_.world()); }
  bool flapping() const;
  void awaitFlap();
  void rewind();
  void play(const Buttons& buttons, std::optional<Offset> stick, Events& events);
  Input inputFrom(const Buttons& buttons, std::optional<Offset> stick);

  Run run_;
  Aim aim_;
  StuckWatch stuckWatch_;
  std::optional<Ghost> ghost_;
  std::optional<Playback> playback_;
  Tick stillFor_ = 0; ///< How much longer time stands still after a menu.
  int rewindingFor_ = 0;
  bool watching_ = false;
  bool waiting_ = false;
  bool helped_ = false;
};

} // namespace pcat::game
