#pragma once

#include "editor/draft/grid.hpp"
#include "sim/tile.hpp"

#include <map>
#include <optional>

namespace pcat::editor {

enum class Layer : std::uint8_t { tiles, zones, looks };

constexpr std::array kLayers{Layer::tiles, Layer::zones, Layer::looks};

/// What belongs to the object in one cell, and goes wherever it goes.
struct Details {
  std::map<std::string, std::string> settings;
  std::string words; ///< Of a sign.

  friend bool operator==(const Details&, const Details&) = default;
};

/// A box of scenery, which the format calls a prop.
struct Scenery {
  std::string name;
  Area area;
  bool flipped = false;

  friend bool operator==(const Scenery&, const Scenery&) = default;
};

/// One `key: value` line.
struct HeaderLine {
  std::string key;
  std::string value;

  friend bool operator==(const HeaderLine&, const HeaderLine&) = default;
};

/// A level being made, or a part that was copied from one. Unlike a `Level`, it may be unfinished.
struct Draft {
  std::array<Grid, kLayers.size()> grids;             ///< All of one size.
  std::map<CellPos, Details, InReadingOrder> details; ///< None of them is empty.
  std::vector<Scenery> scenery;                       ///< From back to front.
  std::vector<HeaderLine> header;                     ///< All but what the signs say.

  /// Where the cell that began at the top left is now. Growing the level up or left moves it.
  CellPos origin{};

  friend bool operator==(const Draft&, const Draft&) = default;

  Grid& grid(Layer layer) { return grids[static_cast<int>(layer)]; }
  const Grid& grid(Layer layer) const { return grids[static_cast<int>(layer)]; }
  Area area() const { return grid(Layer::tiles).area(); }
  Tile tile(CellPos cell) const { return static_cast<Tile>(grid(Layer::tiles).at(cell)); }
  std::vector<CellPos> find(Tile tile) const {
    return grid(Layer::tiles).find(static_cast<char>(tile));
  }

  /// Changes a cell, if it is inside. The cat cannot be painted over, and a new one moves it.
  void put(Layer layer, CellPos cell, char glyph);
  void put(CellPos cell, Tile tile) { put(Layer::tiles, cell, static_cast<char>(tile)); }

  Details detailsAt(CellPos cell) const;
  void setDetails(CellPos cell, Details given);

  /// Puts scenery in front of the rest, if it starts inside and the level may have more.
  void add(Scenery added);

  /// The frontmost scenery that covers a cell, by its index.
  std::optional<std::size_t> sceneryAt(CellPos cell) const;
};

/// Blocks, slopes, ice and rubber: what hills are made of.
constexpr bool isGround(Tile tile) {
  const TileKind& kind = kindOf(tile);
  return kind.role == Role::solid && (kind.material & (kStone | kIce | kRubber)) != 0 &&
         kind.direction == Direction::none;
}

/// The steps to the cells that make one object with a tile, if they hold the same: a door's or a
/// lift's.
std::vector<CellPos> joinsOf(Tile tile);

/// Whether a level may have that size.
bool isAllowedSize(const Area& area);

/// The level with other edges, which `area` gives in its present cells. The ground, zones and looks
/// along an edge go on into what is new. A cat that would be cut off comes inside.
Draft resized(const Draft& draft, const Area& area);

} // namespace pcat::editor
