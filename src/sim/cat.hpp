#pragma once

#include "pcat/geometry.hpp"

#include <cstdint>

namespace pcat {

enum class Form : std::uint8_t { walk, flap, ball };

struct Cat {
  Vec position{}; ///< The top-left corner of its box.
  Vec velocity{};
  Vec ride{};          ///< The velocity of the lift that it last stood on.
  Vec heading{};       ///< The direction of a flying ball.
  Fixed ballSpeed = 0; ///< Zero while the ball hangs still for the player to aim.

  Form form = Form::walk;
  bool grounded = false;
  bool keepsMomentum = false; ///< On ice, or in the air since ice or rubber: momentum is kept.
  bool rising = false;        ///< In a jump that letting go would cut short.
  bool jumpHeld = false;      ///< On the tick before, which tells a press from a hold.
  std::int8_t facing = 1;
  std::int8_t tilt = 0; ///< px that its floor rises over 2 px to the right.
  std::int8_t wall = 0; ///< The side on which it presses against a wall that it can grip.

  // Countdowns, in ticks.
  std::uint8_t coyote = 0;
  std::uint8_t jumpBuffer = 0;
  std::uint8_t steeringLock = 0;

  std::uint8_t airJumpsUsed = 0;

  friend bool operator==(const Cat&, const Cat&) = default;

  constexpr Box box() const { return boxAt(position); }
  constexpr Vec centre() const { return position + Vec{kCatSize / 2, kCatSize / 2}; }
  constexpr bool aiming() const { return form == Form::ball && ballSpeed == 0; }
  constexpr bool wallSliding() const { return wall != 0 && !grounded && velocity.y > 0; }
};

} // namespace pcat
