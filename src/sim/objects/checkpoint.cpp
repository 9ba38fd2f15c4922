// The cat comes back at the last checkpoint that it touched.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

/// A checkpoint reaches up through this many cells of air, so that a jump does not miss it.
constexpr int kCheckpointReach = 4;

void spawnCheckpoint(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const int number = static_cast<int>(objects.checkpoints.size());
  objects.checkpoints.push_back(cell);
  objects.setItem(map, cell, number);
  for (int height = 1; height <= kCheckpointReach; ++height) {
    const CellPos above{cell.column, cell.row - height * map.frameAt(cell).down()};
    if (!map.contains(above) || map.tile(above) != Tile::air)
      break;
    objects.things.add(above);
    objects.setItem(map, above, number);
  }
}

void reachCheckpoint(StepContext& context, const Touch& touch) {
  const CellPos checkpoint = context.level.checkpoints()[context.level.itemAt(touch.cell)];
  if (!touch.fresh || context.world.checkpoint == checkpoint)
    return;
  context.changeWorld([&](World& world) {
    world.checkpoint = checkpoint;
    world.checkpointForm = context.cat.form == Form::flap ? Form::flap : Form::walk;
  });
  context.emit(EventKind::checkpoint, checkpoint.box());
}

} // namespace

extern const Mechanic kCheckpoint{.spawn = spawnCheckpoint, .touch = reachCheckpoint};

/// No other air is among a level's things, so no other air is ever touched.
extern const Mechanic kAirOverCheckpoint{.touch = reachCheckpoint};

} // namespace pcat
