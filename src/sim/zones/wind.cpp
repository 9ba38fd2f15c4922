#include "sim/zones/wind.hpp"

#include "sim/cat/launch.hpp"
#include "sim/cat/motion.hpp"
#include "sim/zones/zone.hpp"

namespace pcat {

void blowCat(StepContext& context) {
  Cat& cat = context.cat;
  const Tuning& tuning = context.tuning;
  if (cat.form == Form::ball)
    return;
  const CellPos way = stepOf(cat.wind);
  if (way.column != 0)
    return carryCat(context, way.column * tuning.fan_side_speed);

  // Wind speeds the cat up to its own speed, and never slows one that is already faster.
  const int down = way.row * context.frame.down();
  const Fixed speed = cat.velocity.y * down;
  const Fixed pushed =
      std::min(speed + scaled(tuning.gravity, tuning.fan_strength), tuning.fan_speed);
  cat.velocity.y = std::max(speed, pushed) * down;
  if (down < 0)
    protectLaunch(context, pushed);
}

void enterWind(StepContext& context) {
  Cat& cat = context.cat;
  const Direction before = cat.wind;
  cat.wind = valueAtCentre(cat, before, [&](CellPos cell) { return context.level.wind(cell); });
  if (before == Direction::none && cat.wind != Direction::none)
    context.emit(EventKind::gust);
}

} // namespace pcat
