// The bell gives the cat its pounce, which it keeps for the rest of the level.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

void ringBell(StepContext& context, const Touch& touch) {
  if (context.world.hasBell)
    return;
  context.changeWorld([](World& world) { world.hasBell = true; });
  context.emit(EventKind::bell, touch.cell.box());
}

} // namespace

extern const Mechanic kBell{.touch = ringBell};

} // namespace pcat
