#pragma once

#include "ui/play/attempt.hpp"
#include "ui/play/key_display.hpp"
#include "ui/play/play_prompts.hpp"

namespace pcat::ui {

/// What is written over a level: fish, score, timer, its name, and what the keys do just now.
class Hud {
public:
  /// All four must outlive it.
  Hud(const Attempt& attempt, const Controls& controls, const formats::Settings& settings,
      const formats::Saves& saves)
      : attempt_(attempt), controls_(controls), settings_(settings), saves_(saves) {}

  /// For a restart.
  void reset();

  /// Call it after each tick.
  void notice(const Events& events);
  void noticeMouse() { mouseMovedAt_ = seconds_; }

  void update(double seconds);

  /// It keeps to `area`, and clear of the cat.
  void place(const Rect& area, Point cat);
  const Rect& area() const { return area_; }

  /// A pause button is shown for a moment to a newcomer, and to anyone who moves the mouse.
  bool offersPause() const;

  void draw(const Painter& painter, PlayMode mode, bool pauseButton) const;

  const KeyDisplay& keyDisplay() const { return keys_; }

private:
  static constexpr double kLongAgo = -100;

  double keysHeight() const;
  void drawStatus(const Painter& painter, PlayMode mode) const;
  void drawSpeedrun(const Painter& painter, Point corner, const game::Speedrun& speedrun) const;
  void drawName(const Painter& painter) const;

  const Attempt& attempt_;
  const Controls& controls_;
  const formats::Settings& settings_;
  const formats::Saves& saves_;
  KeyDisplay keys_;
  Rect area_;
  bool raised_ = false; ///< The prompts are near the top, because the cat is at the bottom.
  double seconds_ = 0;  ///< Since the run began.
  double fishCaughtAt_ = kLongAgo;
  double mouseMovedAt_ = kLongAgo;
};

} // namespace pcat::ui
