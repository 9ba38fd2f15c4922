// A spring throws the cat against its gravity.

#include "sim/cat/launch.hpp"
#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

/// Whether the cat could rise clear of the spring.
bool hasHeadroom(const StepContext& context, CellPos spring) {
  const Box box = context.path.box();
  const Fixed rise = box.bottom - context.frame.convert(context.level.boxOf(spring)).top;
  Path probe{box};
  return rise <= 0 || !moveY(context.groundWithin(0, rise), probe, -rise);
}

bool fires(const StepContext& context, const Touch& touch) {
  const Fixed rise = -context.cat.velocity.y;
  if (context.tuning.spring_catch == 0)
    return rise <= 0;
  if (touch.fresh)
    return rise < context.tuning.spring_speed;
  // Under a low ceiling the cat never leaves the spring, which would hold it up there for good.
  return rise <= 0 && hasHeadroom(context, touch.cell);
}

void touchSpring(StepContext& context, const Touch& touch) {
  if (context.cat.form == Form::ball || !fires(context, touch))
    return;
  launch(context, context.tuning.spring_speed);
  context.cat.airJumpsUsed = 0;
  context.emit(EventKind::spring, touch.cell.box());
}

} // namespace

extern const Mechanic kSpring{.touch = touchSpring};

} // namespace pcat
