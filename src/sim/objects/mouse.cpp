// A moon mouse circles its cell, at a crow's speed unless the level says otherwise.

#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"
#include "sim/objects/wheel.hpp"

namespace pcat {
namespace {

constexpr Fixed kUsualOrbit = 2;
constexpr Setting kOrbitSetting{"radius", "count", -16, 16,
                                "How many tiles from its cell it circles. Minus: anticlockwise."};
constexpr Setting kMouseSettings[] = {kSpeedSetting, kPhaseSetting, kOrbitSetting, kArmsSetting};

Box mouseBox(const Actor& mouse, const World&, Tick tick, const Tuning& tuning) {
  return Wheel(mouse, tuning.crow_speed, tuning).boxAt(mouse, tick);
}

Tick mousePeriod(const Actor& mouse, const Tuning& tuning) {
  return Wheel(mouse, tuning.crow_speed, tuning).period;
}

constexpr ActorRules kMouseRules{.boxAt = mouseBox, .period = mousePeriod};

void spawnMouse(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Fixed radius = map.number(cell, kOrbitSetting).value_or(kUsualOrbit) * kTile;
  const Box atHub = cell.box().grown(-kPixel, -3 * kPixel);
  Actor mouse{.kind = Tile::mouse,
              .rules = &kMouseRules,
              .home = atHub.moved({0, -radius}),
              .range = atHub.grown(magnitude(radius), magnitude(radius)),
              .frame = map.frameAt(cell),
              .radius = radius};
  readTimetable(map, cell, mouse);
  const Fixed mice = map.number(cell, kArmsSetting).value_or(1);
  for (Fixed added = 0; added < mice; ++added) {
    objects.addActor(cell, mouse);
    mouse.phase += kWhole / mice;
  }
}

} // namespace

extern const Mechanic kMouse{.spawn = spawnMouse, .settings = kMouseSettings};

} // namespace pcat
