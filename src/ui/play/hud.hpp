#pragma once

#include "ui/play/attempt.hpp"
#include "ui/play/key_display.hpp"
#include "ui/play/play_prompts.hpp"

namespace pcat::ui {

/// What is written over a level: fish, score, timer, its name, and what the keys do just now.
class Hud {
public:
  /// Where it may draw.
  struct Room {
    Rect area;
    Point cat; ///< It keeps clear of the cat.
  };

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

  /// A pause button is shown for a moment to a newcomer, and to anyone who moves the mouse.
  bool offersPause() const;

  void draw(const Painter& painter, const Room& room, PlayMode mode, bool pauseButton) const;

  const KeyDisplay& keyDisplay() const { return keys_; }

private:
  static constexpr double kLongAgo = -100;

  void drawStatus(const Painter& painter, const Rect& area, PlayMode mode) const;
  void drawName(const Painter& painter, const Rect& area) const;

  const Attempt& attempt_;
  const Controls& controls_;
  const formats::Settings& settings_;
  const formats::Saves& saves_;
  KeyDisplay keys_;
  double seconds_ = 0; ///< Since the run began.
  double fishCaughtAt_ = kLongAgo;
  double mouseMovedAt_ = kLongAgo;
};

} // namespace pcat::ui
