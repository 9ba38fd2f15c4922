#pragma once

#include "camera/camera.hpp"
#include "sim/events.hpp"
#include "view/canvas/font.hpp"
#include "view/canvas/projection.hpp"
#include "view/scene/options.hpp"

#include <memory>
#include <string>
#include <vector>

namespace pcat::view {

/// A level as the player sees it. It owns all that is only for show (the camera, particles, the
/// cat's tail), and none of that feeds back into the game.
///
/// Each frame: `notice` the events of every tick, `advance` once, then `draw`.
class Stage {
public:
  /// `level` must outlive the stage. Making one needs no display.
  explicit Stage(const Level& level);
  Stage(Stage&&) noexcept;
  Stage& operator=(Stage&&) noexcept;
  ~Stage();

  void setOptions(const Options& options);

  /// What each of `Level::signs` says, with the player's keys filled in. At first, the raw hints.
  void setSigns(std::vector<std::string> texts);

  void setGlance(const Glance& glance);

  /// For the editor: the props in front are faint, so that what they hide shows.
  void setSeeThrough(bool seeThrough);

  void notice(const Events& events);

  /// Moves the camera and animations on by `seconds`, which is 0 while paused. Deaths, respawns,
  /// a new screen size and ticks that run backwards need nothing more.
  void advance(const Moment& moment, Size screen, double seconds);

  /// Drops all particles, and has the next `advance` cut to the cat: for a restart or a reload.
  void reset();

  /// Has the next `advance` cut to the cat, and keeps the particles.
  void cut();

  /// Covers the whole canvas, so there is no need to clear it first. A canvas smaller than the
  /// screen gets the part that starts at `corner`.
  void draw(Canvas& canvas, const Font& font, const Moment& moment, const Overlay& overlay = {},
            Point corner = {}) const;

  /// The same, seen through a projection of the whole level in place of the camera's.
  void drawWhole(Canvas& canvas, const Font& font, const Moment& moment, const Overlay& overlay,
                 const Projection& whole, Point corner) const;

  /// Between the level and the screen, as of the last `advance`: for aiming with the mouse.
  const Projection& projection() const;

private:
  struct State;
  std::unique_ptr<State> state_;
};

} // namespace pcat::view
