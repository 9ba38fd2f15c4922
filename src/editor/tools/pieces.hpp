#pragma once

#include "editor/draft/draft.hpp"
#include "sim/level.hpp"
#include "text/translate.hpp"

namespace pcat::editor {

/// Something that can be put in a level: a glyph of one layer, or scenery.
struct Piece {
  Layer layer = Layer::tiles;
  char glyph = kBlank;
  std::string scenery; ///< Its name. If it has one, the rest does not count.

  static Piece of(Tile tile) { return {Layer::tiles, static_cast<char>(tile)}; }

  friend bool operator==(const Piece&, const Piece&) = default;

  bool isScenery() const { return !scenery.empty(); }

  /// Scenery and the cat are set down one at a time, whatever the tool.
  bool comesSingly() const { return isScenery() || *this == of(Tile::start); }
};

/// What it is called in the player's language.
std::string nameOf(const Piece& piece);

std::string capitalised(std::string text);

/// A word of the level format, such as "big-dog", as a player reads it.
std::string labelFor(std::string_view word);

/// One page of the palette.
struct Shelf {
  text::Message name;
  text::Message advice;
  std::vector<Piece> pieces;
};

/// Every piece, from the tables that the level format is read by. The scenery of `world` comes
/// before the rest.
std::vector<Shelf> shelves(Theme world = Theme::garden);

/// Scenery of its usual size, with the middle of its foot in a cell.
Scenery sceneryStandingAt(const std::string& name, CellPos foot);

} // namespace pcat::editor
