#include "editor/tools/painting.hpp"

#include <cstdlib>
#include <utility>

namespace pcat::editor {

std::vector<CellPos> cellsAlong(CellPos from, CellPos to) {
  const CellPos way = to - from;
  const int steps = std::max(std::abs(way.column), std::abs(way.row));
  std::vector<CellPos> cells{from};
  for (int step = 1; step <= steps; ++step) {
    // Measured from the middle of each cell, so that all the runs of a shallow line are as long.
    const auto part = [&](int length) {
      return (length < 0 ? -1 : 1) * ((std::abs(length) + 1) * (2 * step + 1) / (2 * steps + 2));
    };
    cells.push_back(from + CellPos{part(way.column), part(way.row)});
  }
  return cells;
}

void paint(Draft& draft, const Piece& piece, CellPos cell) {
  if (!piece.isScenery())
    return draft.put(piece.layer, cell, piece.glyph);
  if (!draft.area().contains(cell))
    return;
  Scenery scenery = sceneryStandingAt(piece.scenery, cell);
  scenery.area = scenery.area.moved(draft.area().nearest(scenery.area.first) - scenery.area.first);
  draft.add(std::move(scenery));
}

void fill(Draft& draft, const Piece& piece, CellPos start) {
  const Grid& grid = draft.grid(piece.layer);
  const char old = grid.at(start);
  const bool inGround = isGround(draft.tile(start));
  Area area = draft.area();
  if (!area.contains(start) || old == piece.glyph || draft.tile(start) == Tile::start)
    return;
  if (piece == Piece{Layer::zones, static_cast<char>(Zone::water)})
    area.first.row = start.row;
  const auto joins = [&](CellPos cell) {
    return area.contains(cell) && grid.at(cell) == old && isGround(draft.tile(cell)) == inGround;
  };

  // It paints a whole run at a time, and notes one cell of each run above and below that.
  for (std::vector<CellPos> open{start}; !open.empty();) {
    CellPos cell = open.back();
    open.pop_back();
    if (!joins(cell))
      continue;
    while (joins(cell + kLeft))
      cell = cell + kLeft;
    for (bool above = false, below = false; joins(cell); cell = cell + kRight) {
      draft.put(piece.layer, cell, piece.glyph);
      if (!std::exchange(above, joins(cell + kUp)) && above)
        open.push_back(cell + kUp);
      if (!std::exchange(below, joins(cell + kDown)) && below)
        open.push_back(cell + kDown);
    }
  }
}

void erase(Draft& draft, const Piece& like, CellPos cell) {
  if (!like.isScenery())
    draft.put(like.layer, cell, kBlank);
  else if (const std::optional<std::size_t> index = draft.sceneryAt(cell))
    draft.scenery.erase(draft.scenery.begin() + static_cast<std::ptrdiff_t>(*index));
}

std::optional<Piece> pieceAt(const Draft& draft, CellPos cell, const Piece& like) {
  std::vector<Piece> found;
  for (const Layer layer : kLayers)
    if (const char glyph = draft.grid(layer).at(cell); glyph != kBlank)
      found.push_back({layer, glyph});
  if (const std::optional<std::size_t> index = draft.sceneryAt(cell))
    found.push_back({.scenery = draft.scenery[*index].name});

  for (const Piece& piece : found)
    if (piece.layer == like.layer && piece.isScenery() == like.isScenery())
      return piece;
  return found.empty() ? std::nullopt : std::optional{found.front()};
}

} // namespace pcat::editor
