#pragma once

#include "game/clock.hpp"
#include "game/input/pads.hpp"
#include "view/canvas/font.hpp"

namespace pcat::ui {

/// What the mouse did.
struct Pointer {
  enum class Kind : std::uint8_t { moved, pressed, released, back, wheelUp, wheelDown };

  Kind kind = Kind::moved;
  view::Point at; ///< In a `Painter`'s units.
};

/// A level being played, a backdrop, or a menu over either. Only the top one gets input.
class Screen {
public:
  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Returns whether it used the press up. If not, the press goes on to the cat.
  virtual bool press(const game::Control& /*control*/) { return false; }
  virtual void point(const Pointer& /*pointer*/) {}

  /// The player has looked away: the window lost its focus, or a pad was unplugged.
  virtual void interrupt() {}

  /// It has become the top screen, for the first time or again.
  virtual void surface() {}

  /// Lets time pass. Returns whether that changed the picture: a still one is not drawn again.
  virtual bool update(game::Duration elapsed, bool onTop) = 0;

  virtual void draw(view::Canvas& canvas, const view::Font& font, bool onTop) = 0;

  /// For the title bar.
  virtual std::string title() const = 0;

  /// Whether a press like this one is repeated while it is held.
  virtual bool repeats(const game::Control& /*control*/) const { return false; }
};

} // namespace pcat::ui
