#pragma once

#include "sim/actor.hpp"
#include "sim/actor_index.hpp"
#include "sim/cat.hpp"
#include "sim/cell_set.hpp"
#include "sim/tile.hpp"
#include "sim/tuning/tuning_sheet.hpp"

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace pcat {

constexpr int kMaxCells = 4'000'000;
constexpr int kMaxSide = 30'000;
constexpr int kMaxActors = 100'000;

/// The five worlds, each with its own look and tune.
enum class Theme : std::uint8_t { garden, rooftops, pond, chimneys, attic };

/// What a level says besides its grid.
struct LevelInfo {
  std::string name;
  std::string idea; ///< What it is about, in a line.
  Form form = Form::walk;
  Theme theme = Theme::garden;
  Tick par = 0;                   ///< The time for a gold medal, or 0.
  std::vector<std::string> hints; ///< One for each of `Level::signs`. `{jump}` stands for its key.

  std::vector<Override> tuning; ///< The level's own constants.

  /// Makes the level endless: it has no right edge, and pipes from this seed. See endless.hpp.
  std::optional<std::uint32_t> endlessSeed;

  std::string
      text; ///< The level in the .level format, for a replay to hold. Empty if made in code.
};

/// A grid that is no level, and the cell that shows it.
struct LevelError : std::runtime_error {
  LevelError(CellPos where, const std::string& cause) : std::runtime_error(cause), place(where) {}
  CellPos place;
};

struct Cell {
  Tile tile = Tile::air;
  Material material = kStone; ///< A floor slope takes that of the block under it.
};

/// Everything about a level that never changes.
class Level {
public:
  /// `rows` hold one glyph for each cell, and short ones are padded with air. Throws `LevelError`.
  explicit Level(const std::vector<std::string>& rows, LevelInfo info = {});

  const LevelInfo& info() const { return info_; }
  int columns() const { return columns_; }
  int rows() const { return rows_; }
  Box bounds() const { return {0, 0, columns_ * kTile, rows_ * kTile}; }

  bool contains(CellPos place) const {
    return place.column >= 0 && place.column < columns_ && place.row >= 0 && place.row < rows_;
  }
  /// The place must be inside the level.
  const Cell& cell(CellPos place) const { return cells_[indexOf(place)]; }
  /// Outside the level there is air.
  Tile tile(CellPos place) const { return contains(place) ? cell(place).tile : Tile::air; }

  /// The cells that the mover cares about, and those that do something when overlapped.
  /// The air just above a checkpoint is a thing, and part of it.
  const CellSet& solids() const { return solids_; }
  const CellSet& things() const { return things_; }

  CellPos start() const { return start_; }

  // Each in reading order.
  const std::vector<CellPos>& goals() const { return goals_; }
  const std::vector<CellPos>& fish() const { return fish_; }
  const std::vector<CellPos>& drops() const { return drops_; }
  const std::vector<CellPos>& checkpoints() const { return checkpoints_; }

  /// From left to right, and downward within a column.
  const std::vector<CellPos>& signs() const { return signs_; }

  /// The number of the fish or drop at `place`: fish come first, then drops.
  int itemAt(CellPos place) const { return items_[indexOf(place)]; }

  const std::vector<Actor>& actors() const { return actors_; }
  const ActorIndex& actorIndex() const { return actorIndex_; }

  /// The rules that the level is meant for: config.hpp, with its own constants on top.
  TuningSheet ownTuning() const;

  /// Changes with anything that can change a run, and not with names, hints or looks.
  std::uint64_t hash() const;

private:
  std::size_t indexOf(CellPos place) const {
    return static_cast<std::size_t>(place.row) * columns_ + place.column;
  }
  void readCells(const std::vector<std::string>& rows);
  void note(CellPos place, Tile tile);
  void inheritMaterials();
  void raiseCheckpoints();
  void numberItems();

  LevelInfo info_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cell> cells_;
  CellSet solids_, things_;
  std::vector<std::int32_t> items_;
  CellPos start_{-1, -1};
  std::vector<CellPos> goals_, fish_, drops_, checkpoints_, signs_;
  std::vector<Actor> actors_;
  ActorIndex actorIndex_;
};

} // namespace pcat
