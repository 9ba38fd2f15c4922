#pragma once

#include "sim/step.hpp"

#include <string_view>

namespace pcat::test {

/// Judges the laws of collision with polygons and separating axes. It shares no geometry with the
/// mover, so the two cannot be wrong in the same way.
class LawChecker {
public:
  LawChecker(const Level& level, const Tuning& tuning) : level_(level), tuning_(tuning) {}

  /// Whether a cat's box at `position` shares area with a tile or lies past an edge.
  bool insideTiles(const World& world, Vec position) const;

  /// The same, and solid lifts.
  bool inside(const World& world, Vec position) const;

  bool onPlank(const World& world, Vec position) const;
  bool onFloor(const World& world, Vec position) const;

  /// The law that the tick from `before` to `after` broke, or nothing.
  std::string_view judge(const World& before, const World& after, Input input,
                         const Events& events) const;

private:
  bool liftNear(const World& world) const;
  bool movedTooFar(const World& before, const World& after) const;
  bool fellThroughPlank(const Cat& cat, Vec to) const;
  bool plankAt(Vec point) const;
  bool isLeftAlone(const World& world, Input input) const;
  Vec topSpeed(const World& before, const World& after) const;
  Fixed fastestRide(const World& after) const;
  Fixed suction() const;
  Fixed beltSpeed() const;

  const Level& level_;
  const Tuning& tuning_;
};

} // namespace pcat::test
