#pragma once

#include "sim/cell_set.hpp"
#include "sim/frame.hpp"
#include "sim/setting.hpp"
#include "sim/tile.hpp"

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace pcat {

constexpr int kMaxCells = 4'000'000;
constexpr int kMaxSide = 30'000;

/// A grid that is no level, and the cell that shows it.
struct LevelError : std::runtime_error {
  LevelError(CellPos where, const std::string& cause) : std::runtime_error(cause), cell(where) {}
  CellPos cell;
};

/// The layers over a level's tiles. A layer is rows of glyphs, and may be smaller than the level.
struct Layers {
  std::vector<std::string> zones;
  std::vector<std::string> looks;
  std::vector<SettingValue> settings;
};

struct Cell {
  Tile tile = Tile::air;
  Material material = kStone; ///< A floor slope takes that of the block under it.
};

/// A level as it was drawn: its tiles, zones, looks and settings, with nothing yet brought to life.
class LevelMap {
public:
  /// `rows` hold one glyph for each cell, and short ones are padded with air. Throws `LevelError`.
  LevelMap(const std::vector<std::string>& rows, const Layers& layers);

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  Box bounds() const { return {0, 0, columns_ * kTile, rows_ * kTile}; }
  CellPos start() const { return start_; }

  bool contains(CellPos at) const {
    return at.column >= 0 && at.column < columns_ && at.row >= 0 && at.row < rows_;
  }

  /// A cell's number in reading order.
  std::size_t indexOf(CellPos at) const {
    return static_cast<std::size_t>(at.row) * columns_ + at.column;
  }

  /// It must be inside the level.
  const Cell& cell(CellPos at) const { return cells_[indexOf(at)]; }

  // Outside the level there is plain air.
  Tile tile(CellPos at) const { return contains(at) ? cell(at).tile : Tile::air; }
  Zone zone(CellPos at) const { return valueAt(zones_, at, Zone::none); }
  Look look(CellPos at) const { return valueAt(looks_, at, Look::plain); }

  bool hasZones() const { return !zones_.empty(); }
  bool hasLooks() const { return !looks_.empty(); }

  /// Which way up things stand in a cell.
  Frame frameAt(CellPos at) const { return {zone(at) == Zone::reversed}; }

  /// A box of that size that stands in the middle of a cell, or hangs there if gravity is reversed.
  Box standingIn(CellPos at, Vec size) const;

  /// The part of a cell that its tile takes up.
  Box boxOf(CellPos at) const {
    const Box box = boundsOf(kindOf(cell(at).tile), at);
    if (!hasZones() || !turnsOver(cell(at).tile) || !frameAt(at).upsideDown)
      return box;
    return flipped(box).moved({0, at.box().top + at.box().bottom});
  }

  /// A solid cell as the mover sees it.
  Solid solidAt(CellPos at) const {
    const TileKind& kind = kindOf(cell(at).tile);
    return {boxOf(at), cell(at).material, kind.floor, kind.ceiling};
  }

  const CellSet& solids() const { return solids_; }

  /// The level's choice for the object in a cell, if it made one. A number is in the simulation's
  /// units.
  std::optional<Fixed> number(CellPos at, const Setting& setting) const;
  std::string_view word(CellPos at, const Setting& setting) const;

  /// In reading order.
  std::span<const SettingValue> settings() const { return settings_; }

protected:
  template <typename Value>
  Value valueAt(const std::vector<Value>& layer, CellPos at, Value otherwise) const {
    return !layer.empty() && contains(at) ? layer[indexOf(at)] : otherwise;
  }

private:
  void readTiles(const std::vector<std::string>& rows);
  void inheritMaterials();
  const SettingValue* find(CellPos at, const Setting& setting) const;

  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cell> cells_;
  std::vector<Zone> zones_; ///< Empty if there are none, as are the looks.
  std::vector<Look> looks_;
  std::vector<SettingValue> settings_;
  CellSet solids_;
  CellPos start_{-1, -1};
};

/// Calls `visit(position, cell)` for each cell of the level that `area` overlaps.
template <typename Visit>
void forEachCell(const LevelMap& map, const Box& area, Visit visit) {
  const int left = cellOf(std::max<Fixed>(area.left, 0));
  const int right = std::min(cellOf(area.right - 1), map.columns() - 1);
  const int bottom = std::min(cellOf(area.bottom - 1), map.rows() - 1);
  for (int row = cellOf(std::max<Fixed>(area.top, 0)); row <= bottom; ++row)
    for (int column = left; column <= right; ++column)
      visit(CellPos{column, row}, map.cell({column, row}));
}

} // namespace pcat
