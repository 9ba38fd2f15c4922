#pragma once

#include "sim/cat.hpp"
#include "sim/level.hpp"

namespace pcat {

/// Chooses what part of the level is in view. It leads the cat, rests through ordinary jumps,
/// looks down in a fall, centres a ball that is aiming, and stays inside the level.
///
/// `span` is how much of the level fits on the screen. A level narrower than that is centred,
/// and a lower one stands near the bottom of the screen.
class Camera {
public:
  /// Jumps to where it would come to rest.
  void cut(const Level& level, const Cat& cat, Vec span);

  /// Glides on for `seconds`. It keeps the same pace at any frame rate, and never loses the cat.
  void follow(const Level& level, const Cat& cat, Vec span, double seconds);

  /// The point of the level at the top left of the screen.
  Vec corner() const { return corner_; }

private:
  Vec target(const Level& level, const Cat& cat, Vec span) const;

  Vec corner_{};
  Vec lead_{};       ///< How far ahead of the cat it looks.
  Fixed height_ = 0; ///< Where the cat last stood, which it keeps in view through a jump.
};

} // namespace pcat
