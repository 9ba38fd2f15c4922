#pragma once

// The one mover: it takes the cat's box along one axis at a time, and never into a solid.
// docs/collision.md explains it with pictures.

#include "pcat/ground.hpp"
#include "pcat/path.hpp"

namespace pcat {

enum class Stance : std::uint8_t {
  airborne, ///< Moves level unless a slope pushes it.
  grounded, ///< Also keeps to a floor that falls away, for as long as that is unbroken.
  heavy,    ///< Grounded, and once off its floor it sinks too far to step onto the next.
};

struct Sweep {
  bool blocked = false;
  std::uint8_t walls = 0; ///< The `Material` bits of what blocked it. A wedge of slopes has none.
  Fixed sunk = 0;         ///< The part of this tick's fall that a heavy box has already made.
};

/// Whether claws find a hold on these walls. Ice, rubber and the level's edges give none.
constexpr bool grips(std::uint8_t walls) { return (walls & (kStone | kCrumble | kGate)) != 0; }

/// Extends `path` sideways by `dx`, or until exact contact. Slopes move it up or down on the way.
Sweep moveX(const Ground& ground, Path& path, Fixed dx, Stance stance = Stance::airborne);

/// Extends `path` by `dy`, or until exact contact. Says whether a ceiling stopped it or, if `dy`
/// is not negative, whether it ends on a floor.
bool moveY(const Ground& ground, Path& path, Fixed dy);

/// What a box stands on.
struct Footing {
  std::uint8_t materials = 0; ///< `Material` bits; none in the air.
  std::int8_t tilt = 0;       ///< As `Solid::floor`. It is 0 at the bottom of a valley.
};

Footing footingAt(const Ground& ground, Vec position);

constexpr bool standsOn(const Solid& solid, Vec position) {
  return solid.spans(position.x, position.x + kCatSize) &&
         solid.topAt(position.x) == position.y + kCatSize;
}

constexpr bool bumpsInto(const Solid& solid, Vec position) {
  return !solid.oneWay() && solid.spans(position.x, position.x + kCatSize) &&
         solid.bottomAt(position.x) == position.y;
}

} // namespace pcat
