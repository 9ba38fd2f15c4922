#pragma once

#include "sim/cat.hpp"
#include "sim/level.hpp"

#include <optional>

namespace pcat {

/// How much of a shot's flight is shown while it is aimed.
constexpr Tick kAimedFlightTicks = kTicksPerSecond * 3 / 2;

/// Where the player asks to look.
struct Glance {
  int down = 0;              ///< 1 while down is held, and -1 while up is.
  std::optional<Vec> aimEnd; ///< Where the shot that is being aimed would end.
};

/// Chooses what part of the level is in view. It leads the cat, rests through ordinary jumps,
/// looks down in a fall, pans along a shot that is being aimed, and stays inside the level. A cat
/// that stands still can look up and down.
///
/// `span` is how much of the level fits on the screen. A level narrower than that is centred,
/// and a lower one stands near the bottom of the screen.
class Camera {
public:
  /// Jumps to where it would come to rest.
  void cut(const Level& level, const Cat& cat, Vec span);

  /// Glides on for `seconds`. It keeps the same pace at any frame rate, and never loses the cat.
  void follow(const Level& level, const Cat& cat, Vec span, double seconds,
              const Glance& glance = {});

  /// The point of the level at the top left of the screen.
  Vec corner() const { return corner_; }

private:
  Vec target(const Level& level, const Cat& cat, Vec span) const;

  Vec corner_{};
  Vec lead_{};               ///< How far ahead of the cat it looks.
  Fixed height_ = 0;         ///< Where the cat last stood, which it keeps in view through a jump.
  double glanceSeconds_ = 0; ///< For which a cat that stands still has had up or down held.
};

} // namespace pcat
