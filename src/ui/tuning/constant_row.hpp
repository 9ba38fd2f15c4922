#pragma once

#include "game/menu.hpp"
#include "solver/repair/span.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// What a constant's slider shows besides its value.
struct SliderMarks {
  const Constant& constant;
  double own;                      ///< The value with no change made.
  std::optional<solver::Span> won; ///< Where the level is won, once that is known.
};

/// The row of one constant: its name, its slider and its value.
void drawConstantRow(const Painter& painter, const Rect& row, const game::MenuItem& item,
                     const SliderMarks& marks, bool focused);

} // namespace pcat::ui
