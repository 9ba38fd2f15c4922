#include "editor/tools/ground_brush.hpp"

namespace pcat::editor {
namespace {

/// As the game draws it, the ground along the level's edge goes on beyond it.
bool groundAt(const Draft& draft, CellPos cell) {
  return isGround(draft.tile(draft.area().nearest(cell)));
}

bool isGentle(Tile tile) { return std::abs(kindOf(tile).floor) == 1; }

/// Ground that could be a slope: nothing stands on it, and it is not the level's top row.
bool isBare(const Draft& draft, CellPos cell) {
  return groundAt(draft, cell) && cell.row > 0 && draft.tile(cell + kUp) == Tile::air;
}

/// Whether the floor goes down by exactly one cell on that side.
bool stepsDown(const Draft& draft, CellPos cell, CellPos side) {
  return isBare(draft, cell) && groundAt(draft, cell + kDown) && !groundAt(draft, cell + side) &&
         groundAt(draft, cell + side + kDown);
}

/// Whether such a step has two cells to itself, which no slope from the other side needs.
bool stepsDownGently(const Draft& draft, CellPos cell, CellPos side) {
  const CellPos back = CellPos{} - side;
  const CellPos second = cell + back;
  return stepsDown(draft, cell, side) && isBare(draft, second) && draft.area().contains(second) &&
         kindOf(draft.tile(second)).material == kStone && groundAt(draft, second + kDown) &&
         groundAt(draft, second + back) && !stepsDown(draft, second + back, back);
}

/// The same as `stepsDown`, for a ceiling.
bool stepsUp(const Draft& draft, CellPos cell, CellPos side) {
  return !groundAt(draft, cell + kDown) && draft.tile(cell + kDown) == Tile::air &&
         groundAt(draft, cell + kUp) && !groundAt(draft, cell + side) &&
         groundAt(draft, cell + side + kUp) && groundAt(draft, cell - side);
}

Tile shapeOf(const Draft& draft, CellPos cell) {
  if (stepsDownGently(draft, cell, kLeft))
    return Tile::gentleUpLow;
  if (stepsDownGently(draft, cell + kLeft, kLeft))
    return Tile::gentleUpHigh;
  if (stepsDownGently(draft, cell, kRight))
    return Tile::gentleDownLow;
  if (stepsDownGently(draft, cell + kRight, kRight))
    return Tile::gentleDownHigh;
  if (stepsDown(draft, cell, kLeft) && groundAt(draft, cell + kRight))
    return Tile::slopeUp;
  if (stepsDown(draft, cell, kRight) && groundAt(draft, cell + kLeft))
    return Tile::slopeDown;
  if (stepsUp(draft, cell, kRight))
    return Tile::ceilingLeft;
  return stepsUp(draft, cell, kLeft) ? Tile::ceilingRight : Tile::block;
}

void reshape(Draft& draft, CellPos cell) {
  const Tile old = draft.tile(cell);
  if (!isGround(old) || kindOf(old).material != kStone)
    return;
  const Tile shape = shapeOf(draft, cell);
  draft.put(cell, shape);
  // A gentle slope has two halves, which change together.
  if (shape != old && (isGentle(old) || isGentle(shape))) {
    reshape(draft, cell + kLeft);
    reshape(draft, cell + kRight);
  }
}

void reshapeRound(Draft& draft, CellPos top, CellPos bottom) {
  Area{top - CellPos{2, 1}, bottom + CellPos{2, 1}}.forEachCell(
      [&](CellPos cell) { reshape(draft, cell); });
}

} // namespace

void raiseGround(Draft& draft, CellPos top) {
  CellPos cell = top;
  for (; draft.area().contains(cell) && draft.tile(cell) == Tile::air; cell = cell + kDown)
    draft.put(cell, Tile::block);
  reshapeRound(draft, top, cell);
}

void digGround(Draft& draft, CellPos cell) {
  if (!isGround(draft.tile(cell)))
    return;
  draft.put(cell, Tile::air);
  reshapeRound(draft, cell, cell);
}

} // namespace pcat::editor
