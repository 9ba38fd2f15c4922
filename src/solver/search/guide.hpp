#pragma once

#include "solver/core/task.hpp"
#include "solver/search/key_table.hpp"

namespace pcat::solver {

/// Guesses how far a cat is from its target, by the shortest way through open cells that climbs
/// only where it seems possible. It just orders the search, so a bad guess costs time and never
/// truth. That is why it alone may know mechanics by name.
class Guide {
public:
  /// The distance of a cell from which no way leads to the target, or to anything that opens one.
  static constexpr int kNoWay = 1'000'000'000;

  explicit Guide(Task& task);

  /// Numbers the *stages* of a level: worlds are in the same one if the same ways are open, and the
  /// cat has the same powers.
  int stageOf(const World& world);

  /// How long the timed doors that are open will stay so, or 0.
  Tick timeLeft(const World& world) const;

  /// In px. Where gates or doors shut the target off, it leads to what opens them.
  int distance(CellPos cell, int stage);

  /// The same for a point, so that it falls smoothly within a cell.
  int distance(Vec point, int stage);

  /// The neighbouring cell on the way, or `cell` itself where the way ends.
  CellPos next(CellPos cell, int stage);

  /// The way from a cell to the target if every gate and door were open. Empty if there is none.
  std::vector<CellPos> wayIfAllOpen(CellPos from);

  std::size_t bytes() const;

private:
  /// For each cell in reading order, its distance and its next cell.
  struct Signpost {
    int distance = kNoWay;
    std::int8_t right = 0;
    std::int8_t down = 0;
  };
  using Field = std::vector<Signpost>;

  struct Stage {
    World example;
    Field field; ///< Empty until it is needed.
  };

  const Field& fieldOf(int stage);
  std::vector<CellPos> keysLeft(const World& world) const;
  Field makeField(const World* world);
  void flood(Field& field, const World* world, const std::vector<CellPos>& from,
             int distance) const;
  int costOfStep(CellPos from, CellPos to) const;
  bool isOpen(CellPos cell, const World* world) const;
  bool isUsed(CellPos key, const World& world) const;
  std::size_t indexOf(CellPos cell) const { return level_.indexOf(cell); }

  Task& task_;
  const Level& level_;
  std::vector<bool> climbs_;
  std::vector<CellPos> keys_; ///< The switches, and the drops whose colour has a gate.
  KeyTable stageNumbers_;
  std::vector<Stage> stages_;
  std::size_t cellsInFields_ = 0;
};

/// The cell of the level that is nearest to a point.
inline CellPos cellIn(const Level& level, Vec point) {
  return {std::min(cellOf(std::max<Fixed>(point.x, 0)), level.columns() - 1),
          std::min(cellOf(std::max<Fixed>(point.y, 0)), level.rows() - 1)};
}

} // namespace pcat::solver
