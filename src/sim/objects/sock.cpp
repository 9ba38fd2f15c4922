#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"

namespace pcat {
namespace {

constexpr Vec kSockSize{10 * kPixel, 12 * kPixel};

Box sockBox(const Actor& actor, const World&, Tick, const Tuning&) { return actor.home; }

constexpr ActorRules kSockRules{.boxAt = sockBox};

void spawnSock(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Box home = map.standingIn(cell, kSockSize);
  objects.addActor(cell, {.kind = Tile::sock, .rules = &kSockRules, .home = home, .range = home});
}

} // namespace

extern const Mechanic kSock{.spawn = spawnSock};

} // namespace pcat
