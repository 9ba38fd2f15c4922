#pragma once

// What all creatures have in common. Each one's own rules are in objects/.

#include "sim/step_context.hpp"

namespace pcat {

/// Lets the actors that have state change it.
void updateActors(StepContext& context);

/// A creature met from above is a trampoline. From any other side it costs the life.
void meetCreatures(StepContext& context);

/// Costs the life, but for the grace after a respawn. That never runs out while the cat is still
/// inside a creature.
void hitByCreature(StepContext& context);

} // namespace pcat
