#pragma once

#include "audio/audio.hpp"
#include "game/clock.hpp"
#include "game/input/control.hpp"
#include "ui/widgets/painter.hpp"
#include "ui/widgets/pointer.hpp"

namespace pcat::ui {

/// What a screen is told before each picture.
struct Frame {
  game::Duration elapsed{};
  view::Size window{1280, 720};
  bool focused = true; ///< The window has the focus.
  bool onTop = true;   ///< No menu is open over this screen.
};

/// A level being played, a backdrop, or a menu over either. Only the top one gets input.
class Screen {
public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Returns whether it used the press up. If not, the press goes on to the cat.
  virtual bool press(game::Control /*control*/) { return false; }
  virtual void release(game::Control /*control*/) {}
  virtual void point(const Pointer& /*pointer*/) {}

  /// A character that was typed, in UTF-8. The key that made it has been pressed just before.
  virtual void type(std::string_view /*character*/) {}

  /// Whether the mouse's arrow stays in sight while keys are pressed.
  virtual bool keepsCursor() const { return false; }

  /// Whether a press like this one is repeated while it is held.
  virtual bool repeats(game::Control /*control*/) const { return false; }

  /// The player has looked away: the window lost its focus, or a pad was unplugged.
  virtual void interrupt() {}

  /// It is about to close for good, or the game is.
  virtual void leave() {}

  /// It has become the top screen, for the first time or again.
  virtual void activate() {}

  /// The player wants to close the window. The bottom screen may refuse, if work would be lost.
  virtual bool mayQuit() { return true; }

  /// Lets time pass, and lays the screen out. Returns whether that changed the picture: a still one
  /// is not drawn again.
  virtual bool update(const Frame& frame) = 0;

  /// Draws the screen as `update` left it.
  virtual void draw(const DrawTarget& target) const = 0;

  /// For the title bar.
  virtual std::string title() const = 0;

  /// The bottom screen chooses the music, and the top one may pause it.
  virtual audio::Tune tune() const { return audio::Tune::none; }
  virtual bool pausesMusic() const { return false; }
};

} // namespace pcat::ui
