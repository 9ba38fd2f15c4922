#include "sim/objects/moth.hpp"

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

void spawnMoth(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  objects.setItem(map, cell, objects.addState(cell, Moth{}));
}

void catchMoth(StepContext& context, const Touch& touch) {
  const int state = context.level.itemAt(touch.cell);
  if (!context.cat.pounce.spent || context.world.state<Moth>(state).isAwayAt(context.now()))
    return;
  context.cat.pounce.spent = false;
  context.changeWorld([&](World& world) {
    world.state<Moth>(state).awayUntil =
        context.now() + static_cast<Tick>(context.tuning.moth_return_time);
  });
  context.emit(EventKind::moth, touch.cell.box());
}

} // namespace

extern const Mechanic kMoth{.spawn = spawnMoth, .touch = catchMoth};

} // namespace pcat
