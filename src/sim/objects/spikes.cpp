// Spikes cost the life. The part of their cell that counts is in `kTileKinds`.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

void touchSpikes(StepContext& context, const Touch&) { context.hurt(Harm::spikes); }

} // namespace

extern const Mechanic kSpikes{.touch = touchSpikes};

} // namespace pcat
