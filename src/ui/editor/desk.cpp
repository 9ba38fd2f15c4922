#include "ui/editor/desk.hpp"

namespace pcat::ui {

Desk::Desk(std::unique_ptr<editor::Document> opened) : document(std::move(opened)) {
  for (const Tile tile : {Tile::block, Tile::oneWay, Tile::spikesUp, Tile::spring, Tile::fish,
                          Tile::frog, Tile::lift, Tile::checkpoint, Tile::sign, Tile::goal})
    slots.push_back(editor::Piece::of(tile));
}

/// A new piece comes in at the left, and the one at the right makes room.
void Desk::take(const editor::Piece& piece) {
  bench.take(piece);
  if (std::ranges::count(slots, piece) > 0)
    return;
  slots.pop_back();
  slots.insert(slots.begin(), piece);
}

} // namespace pcat::ui
