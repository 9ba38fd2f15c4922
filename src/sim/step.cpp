#include "sim/step.hpp"

#include "sim/turn.hpp"

namespace pcat {
namespace {

void moveByForm(Turn& turn) {
  switch (turn.cat.form) {
  case Form::walk:
    steerWalker(turn);
    return moveCat(turn);
  case Form::flap:
    steerFlapper(turn);
    return moveCat(turn);
  case Form::ball:
    return moveBall(turn);
  }
}

void mindThePit(Turn& turn) {
  if (turn.path.end().y < turn.level.bounds().bottom)
    return;
  turn.hurt(Harm::pit);
  if (turn.world.status == Status::playing)
    turn.toss(turn.tuning.spring_speed);
}

void live(Turn& turn) {
  if (turn.input.retry)
    return turn.kill(Harm::retry);
  if (!turn.world.cracks.empty())
    ageCracks(turn);
  const bool hasActors = !turn.level.actors().empty();
  if (hasActors)
    rideLifts(turn);
  if (turn.world.status != Status::playing)
    return;

  moveByForm(turn);

  if (hasActors)
    meetCreatures(turn);
  touchThings(turn);
  if (turn.level.info().endlessSeed)
    passPipes(turn);
  mindThePit(turn);
}

/// The cat waits out its time, and any lift that is in its place.
void awaitRespawn(World& world, const Level& level, const Tuning& tuning, Events& events) {
  if (world.tick - world.diedAt < tuning.respawn_time || level.info().endlessSeed)
    return;
  if (!fits(world.checkpoint.standing(), level, world, tuning))
    return;
  respawn(world, level, tuning);
  events.add({EventKind::respawn, world.cat.centre(), 0});
}

} // namespace

void step(World& world, const Level& level, const Tuning& tuning, Input input, Events& events) {
  events.clear();
  if (world.status == Status::won)
    return;
  ++world.tick;
  if (world.status == Status::dead) {
    awaitRespawn(world, level, tuning, events);
  } else {
    Turn turn{world, world.cat, level, tuning, input, events, Path{world.cat.position}};
    live(turn);
    world.cat.position = turn.path.end();
  }
  world.cat.jumpHeld = input.jump;
}

} // namespace pcat
