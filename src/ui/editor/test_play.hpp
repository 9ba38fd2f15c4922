#pragma once

#include "game/input/latch.hpp"
#include "ui/editor/editor_context.hpp"
#include "ui/play/level_picture.hpp"
#include "ui/play/sling.hpp"

namespace pcat::ui {

/// A go at the level from inside the editor. It earns nothing, and notes the cat's path.
class TestPlay {
public:
  /// `context` must outlive it.
  TestPlay(const EditorContext& context, const Level& level);

  // The cat's own presses wait in the latch, as in any play.
  void press(game::Control control);
  void point(const Pointer& pointer);
  void update(const Frame& frame);
  void draw(const DrawTarget& target) const;

  /// The player has asked to go back, or has won and seen it.
  bool over() const { return over_; }

  const game::Run& run() const { return session_.run(); }

  /// The cat's centre on each tick.
  const std::vector<Vec>& path() const { return path_; }

private:
  void takeTick();

  const EditorContext& context_;
  game::Course course_;
  game::Session session_;
  LevelPicture picture_;
  Sling sling_;
  game::Clock clock_;
  std::vector<Vec> path_;
  Rect screen_;
  game::Duration sinceWin_{};
  int glanceDown_ = 0;
  bool over_ = false;
};

} // namespace pcat::ui
