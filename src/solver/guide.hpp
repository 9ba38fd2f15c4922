#pragma once

#include "sim/world.hpp"

#include <unordered_map>

namespace pcat::solver {

/// Guesses how far a cat is from its target, by the shortest way through open cells that climbs
/// only where it seems possible. It just orders the search, so a bad guess costs time and never
/// truth.
class Guide {
public:
  Guide(const Level& level, const Tuning& tuning, std::vector<CellPos> targets);

  /// Tells apart worlds that have popped different drops of the colours that open gates.
  std::uint64_t progressOf(const World& world) const;

  /// In px. Where gates shut the target off, it leads to the drops that open them.
  int estimate(const World& world, std::uint64_t progress);

private:
  using Field = std::vector<int>; ///< Steps from each cell.

  const Field& fieldFor(const World& world, std::uint64_t progress);
  Field makeField(const World& world) const;
  void flood(Field& field, const World& world, const std::vector<CellPos>& from, int steps) const;
  bool isOpen(CellPos place, const World& world) const;
  int indexOf(CellPos place) const { return place.row * level_.columns() + place.column; }

  const Level& level_;
  std::vector<CellPos> targets_;
  std::vector<bool> climbs_;
  std::vector<CellPos> keys_; ///< The drops whose colour has a gate.
  std::unordered_map<std::uint64_t, Field> fields_;
};

} // namespace pcat::solver
