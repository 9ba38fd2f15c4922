#pragma once

#include "sim/level.hpp"

// Which look and which zone to draw in a cell.

namespace pcat::view {

// Outside the level, those along its edge go on.
Look shownLook(const Level& level, CellPos place);
Zone shownZone(const Level& level, CellPos place);

// What shows in the open part of a cell. Beside a slope or a block's round corner, that is what the
// open cells next to it have. A block that fills its cell has nothing behind it.
Look lookBehind(const Level& level, CellPos place);
Zone zoneBehind(const Level& level, CellPos place);

} // namespace pcat::view
