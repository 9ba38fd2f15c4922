// A pipe is not solid, and overlapping it costs the life.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

void touchPipe(StepContext& context, const Touch&) { context.hurt(Harm::pipe); }

} // namespace

extern const Mechanic kPipe{.touch = touchPipe};

} // namespace pcat
