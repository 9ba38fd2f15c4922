#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"

namespace pcat {
namespace {

constexpr Vec kMouseSize{12 * kPixel, 10 * kPixel};

Box mouseBox(const Actor& actor, const World&, Tick, const Tuning&) { return actor.home; }

constexpr ActorRules kMouseRules{.boxAt = mouseBox};

void spawnMouse(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Box home = map.standingIn(cell, kMouseSize);
  objects.addActor(cell, {.kind = Tile::mouse, .rules = &kMouseRules, .home = home, .range = home});
}

} // namespace

extern const Mechanic kMouse{.spawn = spawnMouse};

} // namespace pcat
