// A fish is caught once, and stays caught after a death.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

void spawnFish(const LevelMap&, CellPos cell, LevelObjects& objects) {
  objects.fish.push_back(cell);
}

void eatFish(StepContext& context, const Touch& touch) {
  const int number = context.level.itemAt(touch.cell);
  if (context.world.taken[number])
    return;
  context.changeWorld([&](World& world) {
    world.taken.set(number);
    ++world.fish;
  });
  context.emit(EventKind::fish, touch.cell.box());
}

} // namespace

extern const Mechanic kFish{.spawn = spawnFish, .touch = eatFish};

} // namespace pcat
