#include "view/scene/cell_layers.hpp"

#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

bool isOpen(const Level& level, CellPos place) { return !isBedrock(shownCell(level, place).tile); }

/// `layer` gives the value of a cell, and `none` is the value of an empty one.
template <typename Value>
Value behind(const Level& level, CellPos place, Value (&layer)(const Level&, CellPos), Value none) {
  if (isOpen(level, place))
    return layer(level, place);
  const auto beside = [&](int right, int down) {
    const CellPos next{place.column + right, place.row + down};
    return isOpen(level, next) ? layer(level, next) : none;
  };
  const auto either = [none](Value first, Value second) { return first != none ? first : second; };

  const TileKind& kind = kindOf(shownCell(level, place).tile);
  if (kind.floor != 0) {
    const int downhill = kind.floor > 0 ? -1 : 1; // A gentle slope is two cells long.
    return either(either(beside(downhill, 0), beside(0, -1)), beside(2 * downhill, 0));
  }
  if (kind.ceiling != 0)
    return either(beside(kind.ceiling > 0 ? 1 : -1, 0), beside(0, 1));
  const Value across = either(beside(-1, 0), beside(1, 0));
  return across != none && across == either(beside(0, -1), beside(0, 1)) ? across : none;
}

} // namespace

Look shownLook(const Level& level, CellPos place) { return level.look(nearestCell(level, place)); }

Zone shownZone(const Level& level, CellPos place) { return level.zone(nearestCell(level, place)); }

Look lookBehind(const Level& level, CellPos place) {
  return level.hasLooks() ? behind(level, place, shownLook, Look::plain) : Look::plain;
}

Zone zoneBehind(const Level& level, CellPos place) {
  return level.hasZones() ? behind(level, place, shownZone, Zone::none) : Zone::none;
}

} // namespace pcat::view
