#include "sim/objects/crumbling_block.hpp"

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

/// A block never comes back round the cat: it waits until the cat has left.
template <typename Due>
void mend(const StepContext& context, Due due) {
  const Box box = context.boxInLevel();
  context.changeWorld([&](World& world) {
    world.cracks.removeIf(
        [&](const Crack& crack) { return due(crack) && !crack.cell.box().overlaps(box); });
  });
}

bool hasFallen(const Surroundings& around, CellPos cell) {
  const Crack* crack = around.world.crackAt(cell);
  return crack != nullptr && crack->fallenAt(around.now, around.tuning);
}

} // namespace

extern const Mechanic kCrumblingBlock{.isOpen = hasFallen};

void ageCracks(StepContext& context) {
  const Tick now = context.now();
  const Tuning& tuning = context.tuning;
  for (const Crack& crack : context.world.cracks)
    if (crack.fallenAt(now, tuning) && !crack.fallenAt(now - 1, tuning))
      context.emit(EventKind::crumble, crack.cell.box());
  mend(context, [&](const Crack& crack) {
    return now - crack.since > tuning.crumble_time + tuning.crumble_return_time + 1;
  });
}

void crackFloor(StepContext& context) {
  const Cracks& cracks = context.world.cracks;
  for (const Solid& solid : context.groundWithin(0, kPixel)) {
    const CellPos cell = cellPosOf(context.frame.convert(solid.bounds).corner());
    if (solid.material != kCrumble || !standsOn(solid, context.path.box()) ||
        context.world.crackAt(cell) != nullptr)
      continue;
    if (cracks.full())
      mend(context,
           [oldest = cracks[0].since](const Crack& crack) { return crack.since == oldest; });
    if (cracks.full())
      return; // The cat is in the way of the oldest, so this block holds until it has moved on.
    context.changeWorld([&](World& world) { world.cracks.add({cell, context.now()}); });
    context.emit(EventKind::crack, cell.box());
  }
}

} // namespace pcat
