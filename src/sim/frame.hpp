#pragma once

#include "pcat/ground.hpp"

namespace pcat {

/// Coordinates in which gravity pulls toward +y. Rules are written once, for that case. Where
/// gravity is reversed, the level is flipped on its way into them, and the result on its way out.
struct Frame {
  bool upsideDown = false;

  /// Takes a `Vec`, `Box` or `Solid` from the level into this frame, or from this frame back.
  template <typename Shape>
  constexpr Shape convert(Shape shape) const {
    if (upsideDown)
      shape = flipped(shape);
    return shape;
  }

  void convertAll(Ground& ground) const {
    if (upsideDown)
      for (Solid& solid : ground)
        solid = flipped(solid);
  }

  /// The way that gravity pulls along the level's y axis: 1 or -1.
  constexpr int down() const { return upsideDown ? -1 : 1; }
};

} // namespace pcat
