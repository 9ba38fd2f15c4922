// Wings, yarn and paws change the cat's form. They are never used up.

#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

template <Form kForm>
void pickUp(StepContext& context, const Touch& touch) {
  // Yarn also works on a ball: it stops it, ready for the next shot.
  if (touch.fresh && (context.cat.form != kForm || kForm == Form::ball))
    context.transform(kForm);
}

} // namespace

extern const Mechanic kWings{.touch = pickUp<Form::flap>};
extern const Mechanic kYarn{.touch = pickUp<Form::ball>};
extern const Mechanic kPaws{.touch = pickUp<Form::walk>};

} // namespace pcat
