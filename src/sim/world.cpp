#include "sim/world.hpp"

#include "pcat/mover.hpp"
#include "sim/hasher.hpp"
#include "sim/surroundings.hpp"

namespace pcat {
namespace {

/// Tells a cat that was put somewhere what it stands on, so that it can jump on its first tick.
void feelForFloor(World& world, const Level& level, const Tuning& tuning) {
  Cat& cat = world.cat;
  const Footing footing =
      footingAt(groundIn(cat.box().grown(0, kPixel), level, world, tuning), cat.position);
  cat.grounded = footing.materials != 0 && cat.velocity.y >= 0;
  cat.keepsMomentum = footing.materials == kIce;
  cat.tilt = footing.tilt;
}

} // namespace

const Crack* World::crackAt(CellPos place) const {
  const Crack* found = std::find_if(cracks.begin(), cracks.end(),
                                    [&](const Crack& crack) { return crack.place == place; });
  return found != cracks.end() ? found : nullptr;
}

World startWorld(const Level& level, const Tuning& tuning) {
  World world{.checkpoint = level.start(), .checkpointForm = level.info().form};
  world.taken.resize(level.fish().size() + level.drops().size());
  for (const CellPos drop : level.drops())
    ++world.dropsLeft[kindOf(level.tile(drop)).colour];
  respawn(world, level, tuning);
  return world;
}

void respawn(World& world, const Level& level, const Tuning& tuning) {
  world.cat = {.position = world.checkpoint.standing(), .form = world.checkpointForm};
  world.status = Status::playing;
  world.harm = Harm::none;
  world.cracks.clear();
  feelForFloor(world, level, tuning);
}

World transplant(const World& world, const Level& level, const Tuning& tuning) {
  World moved = startWorld(level, tuning);
  moved.tick = world.tick;
  moved.deaths = world.deaths;
  if (level.tile(world.checkpoint) == Tile::checkpoint) {
    moved.checkpoint = world.checkpoint;
    moved.checkpointForm = world.checkpointForm;
  }
  const bool stays = world.status == Status::playing && level.bounds().overlaps(world.cat.box()) &&
                     fits(world.cat.position, level, moved, tuning);
  if (!stays)
    return startWorld(level, tuning);
  moved.cat = world.cat;
  feelForFloor(moved, level, tuning);
  return moved;
}

std::uint64_t hashOf(const World& world) {
  const Cat& cat = world.cat;
  Hasher hasher;
  hasher.add(cat.position, cat.velocity, cat.ride, cat.heading, cat.ballSpeed, cat.form);
  hasher.add(cat.grounded, cat.keepsMomentum, cat.rising, cat.jumpHeld, cat.facing, cat.tilt,
             cat.wall);
  hasher.add(cat.coyote, cat.jumpBuffer, cat.steeringLock, cat.airJumpsUsed);
  hasher.add(world.tick, world.status, world.harm, world.diedAt, world.checkpoint);
  hasher.add(world.checkpointForm, world.deaths, world.fish, world.score);
  for (const Crack& crack : world.cracks)
    hasher.add(crack.place, crack.since);
  for (const bool taken : world.taken)
    hasher.add(taken);
  return hasher.value();
}

} // namespace pcat
