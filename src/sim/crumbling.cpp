// A crumbling block cracks when stood on, falls a moment later, and comes back after a while.

#include "pcat/mover.hpp"
#include "sim/turn.hpp"

namespace pcat {
namespace {

/// A block never comes back round the cat: it waits until the cat has left.
template <typename Due>
void mend(Turn& turn, Due due) {
  const Box box = boxAt(turn.path.end());
  turn.world.cracks.removeIf(
      [&](const Crack& crack) { return due(crack) && !crack.place.box().overlaps(box); });
}

} // namespace

void ageCracks(Turn& turn) {
  const Tick now = turn.world.tick;
  const Tuning& tuning = turn.tuning;
  for (const Crack& crack : turn.world.cracks)
    if (crack.fallenAt(now, tuning) && !crack.fallenAt(now - 1, tuning))
      turn.tell(EventKind::crumble, crack.place.box());
  mend(turn, [&](const Crack& crack) {
    return now - crack.since > tuning.crumble_time + tuning.crumble_return_time + 1;
  });
}

void crackFloor(Turn& turn, const Ground& ground) {
  World& world = turn.world;
  for (const Solid& solid : ground) {
    const CellPos place = cellPosOf(solid.bounds.corner());
    if (solid.material != kCrumble || !standsOn(solid, turn.path.end()) || world.crackAt(place))
      continue;
    if (world.cracks.full()) // The oldest come back early to make room.
      mend(turn,
           [oldest = world.cracks[0].since](const Crack& crack) { return crack.since == oldest; });
    world.cracks.add({place, world.tick});
    turn.tell(EventKind::crack, solid.bounds);
  }
}

} // namespace pcat
