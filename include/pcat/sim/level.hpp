#pragma once

#include "pcat/sim/actor.hpp"
#include "pcat/sim/actor_index.hpp"
#include "pcat/sim/cat.hpp"
#include "pcat/sim/cell_set.hpp"
#include "pcat/sim/tile.hpp"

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

  /// Makes the level endless: it has no right edge, and pipes from this seed. See endless.hpp.
  std::optional<std::uint32_t> endlessSeed;
};

/// A grid that is no level, and the cell that shows it.
struct LevelError : std::runtime_error {
  LevelError(Place where, const std::string& cause) : std::runtime_error(cause), place(where) {}
  Place place;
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

  bool contains(Place place) const {
    return place.column >= 0 && place.column < columns_ && place.row >= 0 && place.row < rows_;
  }
  /// The place must be inside the level.
  const Cell& cell(Place place) const { return cells_[indexOf(place)]; }
  /// Outside the level there is air.
  Tile tile(Place place) const { return contains(place) ? cell(place).tile : Tile::air; }

  /// The cells that the mover cares about, and those that do something when overlapped.
  /// The air just above a checkpoint is a thing, and part of it.
  const CellSet& solids() const { return solids_; }
  const CellSet& things() const { return things_; }

  Place start() const { return start_; }

  // Each in reading order.
  const std::vector<Place>& goals() const { return goals_; }
  const std::vector<Place>& fish() const { return fish_; }
  const std::vector<Place>& drops() const { return drops_; }
  const std::vector<Place>& checkpoints() const { return checkpoints_; }

  /// From left to right, and downward within a column.
  const std::vector<Place>& signs() const { return signs_; }

  /// The number of the fish or drop at `place`: fish come first, then drops.
  int itemAt(Place place) const { return items_[indexOf(place)]; }

  const std::vector<Actor>& actors() const { return actors_; }
  const ActorIndex& actorIndex() const { return actorIndex_; }

  /// Changes with anything that can change a run, and not with names, hints or looks.
  std::uint64_t hash() const;

private:
  std::size_t indexOf(Place place) const {
    return static_cast<std::size_t>(place.row) * columns_ + place.column;
  }
  void readCells(const std::vector<std::string>& rows);
  void note(Place place, Tile tile);
  void inheritMaterials();
  void raiseCheckpoints();
  void numberItems();

  LevelInfo info_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cell> cells_;
  CellSet solids_, things_;
  std::vector<std::int32_t> items_;
  Place start_{-1, -1};
  std::vector<Place> goals_, fish_, drops_, checkpoints_, signs_;
  std::vector<Actor> actors_;
  ActorIndex actorIndex_;
};

} // namespace pcat
