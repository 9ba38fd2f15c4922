#include "sim/world.hpp"

#include "sim/surroundings.hpp"

namespace pcat {
namespace {

/// Tells a cat that was put somewhere what it is in and on, so that it can jump on its first tick.
void settleCat(World& world, const Level& level, const Tuning& tuning) {
  Cat& cat = world.cat;
  cat.zone = world.zoneAt(level, cellPosOf(cat.centre()));
  cat.wind = level.wind(cellPosOf(cat.centre()));
  cat.keepsMomentum = feelForFloor(cat, {level, world, tuning}) == kIce;
}

bool survivesDeath(const ObjectState& state) {
  return std::visit([](const auto& held) { return held.survivesDeath(); }, state);
}

} // namespace

const Crack* World::crackAt(CellPos cell) const {
  const Crack* found = std::find_if(cracks.begin(), cracks.end(),
                                    [&](const Crack& crack) { return crack.cell == cell; });
  return found != cracks.end() ? found : nullptr;
}

World startWorld(const Level& level, const Tuning& tuning) {
  World world{.checkpoint = level.start(), .checkpointForm = level.info().form};
  world.taken = BitSet{level.fish().size() + level.drops().size()};
  for (const CellPos drop : level.drops())
    ++world.dropsLeft[kindOf(level.tile(drop)).colour];
  world.objects = level.firstStates();
  respawn(world, level, tuning);
  return world;
}

void respawn(World& world, const Level& level, const Tuning& tuning) {
  world.cat = {.position = level.catBoxIn(world.checkpoint).corner(), .form = world.checkpointForm};
  world.status = Status::playing;
  world.harm = Harm::none;
  world.cracks.clear();
  world.gravityTurned = false;
  for (std::size_t index = 0; index < world.objects.size(); ++index)
    if (!survivesDeath(world.objects[index]))
      world.objects[index] = level.firstStates()[index];
  settleCat(world, level, tuning);
}

World transplant(const World& world, const Level& level, const Tuning& tuning) {
  World moved = startWorld(level, tuning);
  moved.tick = world.tick;
  moved.deaths = world.deaths;
  moved.hasBell = world.hasBell;
  if (level.tile(world.checkpoint) == Tile::checkpoint) {
    moved.checkpoint = world.checkpoint;
    moved.checkpointForm = world.checkpointForm;
  }
  const bool stays = world.status == Status::playing && level.bounds().overlaps(world.cat.box()) &&
                     Surroundings{level, moved, tuning}.fits(world.cat.box());
  if (!stays)
    return startWorld(level, tuning);
  moved.cat = world.cat;
  settleCat(moved, level, tuning);
  return moved;
}

} // namespace pcat
