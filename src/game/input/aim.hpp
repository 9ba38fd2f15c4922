#pragma once

#include "game/input/latch.hpp"
#include "sim/input.hpp"

namespace pcat::game {

/// Where the player points a ball that hangs still, by keys, stick or mouse.
class Aim {
public:
  /// One tick of aiming. Returns the launch if one was asked for, and else an empty input.
  ///
  /// Left and right turn it: a tap by a quarter of a degree, a hold faster and faster. Up and down
  /// set the power. A stick points it outright. Only a fresh press of jump launches.
  Input tick(const Buttons& buttons, std::optional<Offset> stick);

  /// The mouse draws the ball back like a sling. `pull` leads from where the button went down to
  /// where it is now, and has length 1 at full power.
  void drag(Offset pull);

  /// Launches on the next tick, unless the pull was too short to be meant.
  void letGo();

  /// Forgets a drag or a turn. The angle is kept for the next shot.
  void cancel();

  /// The input that would launch the ball as it is aimed now.
  Input launch() const;

private:
  void turn(const Buttons& buttons);
  void pointAlong(Offset direction);

  int centidegrees_ = 4500;
  int power_ = 100;
  std::optional<int> turningFor_; ///< Ticks since a turn was pressed for this shot.
  std::optional<int> dragPower_;
  bool released_ = false;
};

} // namespace pcat::game
