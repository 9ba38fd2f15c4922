#pragma once

#include "view/pixels/point.hpp"

#include <cstdint>

namespace pcat::ui {

/// What the mouse did.
struct Pointer {
  enum class Kind : std::uint8_t {
    moved,
    pressed,
    released,
    back, ///< The right button went down.
    middlePressed,
    otherReleased, ///< Either of those two came up.
    wheelUp,
    wheelDown,
    wheelLeft,
    wheelRight,
  };

  Kind kind = Kind::moved;
  view::Point at; ///< In a `Painter`'s units.
};

} // namespace pcat::ui
