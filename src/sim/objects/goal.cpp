// The goal ends the level.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

void spawnGoal(const LevelMap&, CellPos cell, LevelObjects& objects) {
  objects.goals.push_back(cell);
}

void win(StepContext& context, const Touch&) {
  context.status = Status::won;
  context.emit(EventKind::win);
}

} // namespace

extern const Mechanic kGoal{.spawn = spawnGoal, .touch = win};

} // namespace pcat
