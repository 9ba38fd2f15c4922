#pragma once

// Which zone the cat is in, and what each does to gravity.

#include "sim/step_context.hpp"

namespace pcat {

/// How hard it pulls there. Reversed gravity pulls as usual, in a `Frame` that is upside down.
Fixed gravityIn(Zone zone, const Tuning& tuning);

/// `valueAt(cell)` for the cell under the cat's centre. A centre exactly between two cells that
/// differ keeps the value that it had, so no direction is favoured.
template <typename Value, typename Lookup>
Value valueAtCentre(const Cat& cat, Value current, Lookup valueAt) {
  const Vec centre = cat.centre();
  const CellPos cell = cellPosOf(centre);
  const Value value = valueAt(cell);
  if (centre.x != cell.box().left && centre.y != cell.box().top)
    return value;
  for (const Vec beside : {Vec{-1, 0}, Vec{0, -1}, Vec{-1, -1}})
    if (valueAt(cellPosOf(centre + beside)) != value)
      return current;
  return value;
}

/// At the end of a tick, when the cat is in the level's own coordinates again.
void enterZone(StepContext& context);

} // namespace pcat
