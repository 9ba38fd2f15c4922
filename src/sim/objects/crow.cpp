// A crow flies to the end of its track and back, or in a circle.

#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"
#include "sim/objects/wheel.hpp"

namespace pcat {
namespace {

Shuttle crowShuttle(const Actor& crow, const Tuning& tuning) {
  return {crow, tuning.crow_speed, kTurnAroundTicks, tuning};
}

Box crowBox(const Actor& crow, const World&, Tick tick, const Tuning& tuning) {
  if (crow.radius != 0)
    return Wheel(crow, tuning.crow_speed, tuning).boxAt(crow, tick);
  return crowShuttle(crow, tuning).boxAt(crow, tick);
}

Tick crowPeriod(const Actor& crow, const Tuning& tuning) {
  if (crow.radius != 0)
    return Wheel(crow, tuning.crow_speed, tuning).period;
  return crowShuttle(crow, tuning).period();
}

constexpr ActorRules kCrowRules{.boxAt = crowBox, .period = crowPeriod};
constexpr Setting kCrowSettings[] = {kSpeedSetting, kWaitSetting, kPhaseSetting, kRadiusSetting,
                                     kArmsSetting};

void spawnCrow(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Box home = cell.box().grown(-2 * kPixel, -3 * kPixel);
  addOnTrackOrWheel(map, cell, actorOnTrack(map, cell, 1, home, kCrowRules), objects);
}

} // namespace

extern const Mechanic kCrow{.spawn = spawnCrow, .settings = kCrowSettings};

} // namespace pcat
