#pragma once

// The pounce: a crouch, and then a short, level dash. The cat has one between landings.

#include "sim/fields.hpp"

namespace pcat {

struct StepContext;

struct Pounce {
  std::uint8_t crouchLeft = 0; ///< In ticks.
  std::uint8_t dashLeft = 0;
  bool spent = false; ///< Until the cat lands, swims, is launched, or catches a moth.
  bool held = false;  ///< On the tick before, which tells a press from a hold.

  friend bool operator==(const Pounce&, const Pounce&) = default;

  constexpr auto fields() const {
    return std::tuple{field<Meaning::countdown>(crouchLeft), field<Meaning::countdown>(dashLeft),
                      field(spent), field(held)};
  }

  constexpr bool crouching() const { return crouchLeft > 0; }
  constexpr bool dashing() const { return dashLeft > 0; }
  constexpr bool active() const { return crouching() || dashing(); }
};

/// Begins, plays or ends a pounce. Says whether that is how the cat moves on this tick.
bool steerPouncer(StepContext& context);

} // namespace pcat
