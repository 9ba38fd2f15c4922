// A creature met from above is a trampoline. From any other side it costs the life.

#include "pcat/mover.hpp"
#include "sim/turn.hpp"

namespace pcat {
namespace {

/// The cat goes back up to where it met the creature, however far past it had fallen.
void bounceFrom(Turn& turn, Fixed top) {
  const Fixed rise = turn.path.end().y - std::max(top - kCatSize, turn.path.start().y);
  if (rise > 0)
    moveY(turn.groundWithin(0, rise), turn.path, -rise);
  turn.toss(turn.tuning.bounce_speed);
  turn.cat.rising = true;
  turn.cat.airJumpsUsed = 0;
}

} // namespace

void meetCreatures(Turn& turn) {
  const std::span<const int> near = turn.level.actorIndex().near(turn.path.start());
  if (near.empty() || turn.cat.form == Form::ball)
    return;
  const Box covered = turn.path.bounds();
  std::optional<Fixed> highest;
  bool hit = false;
  for (const int number : near) {
    const Actor& actor = turn.level.actors()[number];
    if (actor.isLift() || !actor.range.overlaps(covered))
      continue;
    const Box box = actor.boxAt(turn.world.tick, turn.tuning);
    if (!turn.path.distanceTo(box))
      continue;
    const Fixed waist = actor.boxAt(turn.world.tick - 1, turn.tuning).centre().y;
    if (boxAt(turn.path.start()).bottom > waist) {
      hit = true;
      continue;
    }
    highest = std::min(highest.value_or(box.top), box.top);
    if (turn.cat.velocity.y >= 0)
      turn.tell(EventKind::stomp, box, number);
  }
  if (highest)
    bounceFrom(turn, *highest);
  else if (hit)
    turn.hurt(Harm::creature);
}

} // namespace pcat
