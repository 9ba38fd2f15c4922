// Circle against circle: the ball and the drops.

#include "sim/turn.hpp"

namespace pcat {
namespace {

/// The distance between centres at which ball and drop meet.
Fixed hitDistance(const Tuning& tuning) {
  return scaled(kCatSize / 2 + tuning.drop_radius, tuning.hit_scale);
}

/// Calls `visit(place, offset)`, in reading order, for each drop that may be within `reach` of the
/// ball's centre. `offset` leads from the drop's centre to the ball's.
template <typename Visit>
void forEachDrop(const Turn& turn, Fixed reach, Visit visit) {
  const Vec centre = boxAt(turn.path.end()).centre();
  const Box area = Box{centre.x, centre.y, centre.x, centre.y}.grown(reach + 1, reach + 1);
  forEachCell(turn.level, area, [&](CellPos place, const Cell& cell) {
    if (isDrop(cell.tile) && !turn.world.taken[turn.level.itemAt(place)])
      visit(place, centre - place.box().centre());
  });
}

void pop(Turn& turn, CellPos place) {
  const std::int8_t colour = kindOf(turn.level.tile(place)).colour;
  turn.world.taken[turn.level.itemAt(place)] = true;
  turn.tell(EventKind::pop, place.box(), colour);
  if (--turn.world.dropsLeft[colour] == 0)
    turn.tell(EventKind::gateOpen, colour);
}

} // namespace

Vec shortOfDrops(const Turn& turn, Vec move) {
  const Fixed distance = hitDistance(turn.tuning);
  const Fixed length = dot(move, move);
  Fixed part = length; // Of the move, where `length` is all of it.
  forEachDrop(turn, distance + magnitude(move.x) + magnitude(move.y), [&](CellPos, Vec offset) {
    const Fixed nearest = -dot(offset, move);
    if (nearest <= 0 || nearest >= part)
      return;
    const Vec miss = offset + move * nearest / length;
    if (dot(miss, miss) <= distance * distance)
      part = nearest;
  });
  return part == length ? move : move * part / length;
}

bool popDrops(Turn& turn) {
  Cat& cat = turn.cat;
  const Fixed distance = hitDistance(turn.tuning);
  const Fixed policy = turn.tuning.hit_policy;
  int hits = 0;
  Vec away{};
  forEachDrop(turn, distance, [&](CellPos place, Vec offset) {
    if (dot(offset, offset) > distance * distance)
      return;
    if (policy == kMeanHit)
      away = away + directionOf(offset);
    else if (policy == kLastHit || hits == 0)
      away = offset;
    ++hits;
    pop(turn, place);
  });
  // Dead centre, or evenly between two drops, there is no outward line: the ball goes back.
  if (hits > 0)
    cat.heading = away == Vec{} ? -cat.heading : directionOf(away);
  return hits > 0;
}

} // namespace pcat
