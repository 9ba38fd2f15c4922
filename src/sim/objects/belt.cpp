#include "sim/objects/belt.hpp"

#include "sim/cat/motion.hpp"

namespace pcat {

void rideBelts(StepContext& context, Vec lastRide) {
  Cat& cat = context.cat;
  if (!cat.grounded || cat.form == Form::ball || cat.ride != Vec{})
    return;
  // Across two belts that run against each other, the cat stays where it is.
  const Materials under = context.footing().materials;
  const int direction = ((under & kBeltRight) != 0 ? 1 : 0) - ((under & kBeltLeft) != 0 ? 1 : 0);
  if (direction == 0)
    return;
  cat.ride.x = direction * context.tuning.belt_speed;
  if (cat.ride != lastRide)
    context.emit(EventKind::beltRide, direction);
  carryCat(context, cat.ride.x);
}

} // namespace pcat
