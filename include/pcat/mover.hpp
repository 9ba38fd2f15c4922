#pragma once

// The one mover: it takes a box of any size along one axis at a time, and never into a solid.
// The box must start clear of every solid. docs/collision.md explains it with pictures.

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
  Materials walls = 0; ///< What blocked it. A wedge of slopes has none.
  Fixed sunk = 0;      ///< The part of this tick's fall that a heavy box has already made.
};

/// Extends `path` sideways by `dx`, or until exact contact. Slopes move it up or down on the way.
Sweep moveX(const Ground& ground, Path& path, Fixed dx, Stance stance = Stance::airborne);

/// Extends `path` by `dy`, or until exact contact. Says whether a ceiling stopped it or, if `dy`
/// is not negative, whether it ends on a floor.
bool moveY(const Ground& ground, Path& path, Fixed dy);

/// What a box stands on.
struct Footing {
  Materials materials = 0; ///< None in the air.
  std::int8_t tilt = 0;    ///< As `Solid::floor`. It is 0 at the bottom of a valley.
};

Footing footingAt(const Ground& ground, const Box& box);

constexpr bool standsOn(const Solid& solid, const Box& box) {
  return solid.spans(box.span()) && solid.topAt(box.span()) == box.bottom;
}

constexpr bool bumpsInto(const Solid& solid, const Box& box) {
  return !solid.oneWay() && solid.spans(box.span()) && solid.bottomAt(box.span()) == box.top;
}

} // namespace pcat
