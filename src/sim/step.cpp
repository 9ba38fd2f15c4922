#include "sim/step.hpp"

#include "sim/tick.hpp"

namespace pcat {
namespace {

/// The cat waits out its time, and any lift that is in its place.
void awaitRespawn(World& world, const Level& level, const Tuning& tuning, Events& events) {
  if (world.tick - world.diedAt < tuning.respawn_time || level.info().endlessSeed)
    return;
  if (!Surroundings{level, world, tuning}.fits(level.catBoxIn(world.checkpoint)))
    return;
  respawn(world, level, tuning);
  world.cat.grace = static_cast<std::uint8_t>(tuning.respawn_grace_time);
  events.add({EventKind::respawn, world.cat.centre(), 0});
}

} // namespace

// Flattened, since calls would otherwise take a fifth of the tick. CMakeLists.txt keeps what is
// rarely needed out of it.
[[gnu::flatten]] void step(World& world, const Level& level, const Tuning& tuning,
                           const Input& input, Events& events) {
  events.clear();
  if (world.status == Status::won)
    return;
  ++world.tick;
  if (world.status == Status::dead) {
    awaitRespawn(world, level, tuning, events);
    world.cat.jumpHeld = input.jump;
    return;
  }

  StepContext context{{level, world, tuning}, world.cat, input, &world, &events};
  stepAlive(context);
  world.status = context.status;
  if (world.status == Status::dead) {
    world.harm = context.harm;
    world.diedAt = world.tick;
    ++world.deaths;
  }
}

} // namespace pcat
