#include "sim/zones/zone.hpp"

namespace pcat {
namespace {

/// The old floor is now a ceiling, so nothing that the cat earned from it still counts.
void turnOver(StepContext& context) {
  Cat& cat = context.cat;
  cat.rising = false;
  cat.coyote = 0;
  cat.ride = {};
  cat.launchSpeed = 0;
  feelForFloor(cat, context.around);
}

} // namespace

Fixed gravityIn(Zone zone, const Tuning& tuning) {
  switch (zone) {
  case Zone::water:
    return scaled(tuning.gravity, tuning.water_gravity);
  case Zone::light:
    return scaled(tuning.gravity, tuning.light_gravity);
  case Zone::heavy:
    return scaled(tuning.gravity, tuning.heavy_gravity);
  case Zone::none:
  case Zone::reversed:
    break;
  }
  return tuning.gravity;
}

void enterZone(StepContext& context) {
  Cat& cat = context.cat;
  const Zone before = cat.zone;
  cat.zone = valueAtCentre(cat, before,
                           [&](CellPos cell) { return context.world.zoneAt(context.level, cell); });
  if (cat.zone == before)
    return;
  if (cat.upsideDown() != context.frame.upsideDown)
    turnOver(context);
  context.emit(EventKind::enterZone, static_cast<Fixed>(cat.zone));
  if (cat.zone == Zone::water || before == Zone::water)
    context.emit(EventKind::splash, magnitude(cat.velocity.y));
}

} // namespace pcat
