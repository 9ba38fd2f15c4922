#pragma once

#include "view/canvas/point.hpp"

#include <cstdint>

namespace pcat::ui {

/// What the mouse did.
struct Pointer {
  enum class Kind : std::uint8_t { moved, pressed, released, back, wheelUp, wheelDown };

  Kind kind = Kind::moved;
  view::Point at; ///< In a `Painter`'s units.
};

} // namespace pcat::ui
