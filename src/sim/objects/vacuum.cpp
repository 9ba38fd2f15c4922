// A robot vacuum patrols its floor. Its route is walked once, with the mover, when the level is
// built. All of that is in its own frame, so it can also run along a ceiling.

#include "pcat/mover.hpp"
#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"
#include "sim/surroundings.hpp"

namespace pcat {
namespace {

/// How far it strays to either side of its glyph.
constexpr Fixed kPatrolReach = 8 * kTile;

/// It goes wherever the cat's box fits, but is itself lower than that.
constexpr Fixed kVacuumHeight = 8 * kPixel;

Shuttle vacuumShuttle(const Actor& vacuum, const Tuning& tuning) {
  return {vacuum, tuning.vacuum_speed, kTurnAroundTicks, tuning};
}

Fixed dipAt(const std::vector<std::int16_t>& dips, Fixed distance) {
  const auto px = static_cast<std::size_t>(distance / kPixel);
  const Fixed next = dips[std::min(px + 1, dips.size() - 1)];
  return (dips[px] * kPixel + (next - dips[px]) * (distance % kPixel)) / 2;
}

Box vacuumBox(const Actor& vacuum, const World&, Tick tick, const Tuning& tuning) {
  const Shuttle shuttle = vacuumShuttle(vacuum, tuning);
  const Fixed distance = shuttle.distanceAt(tick + shuttle.rest + vacuum.headStart / shuttle.speed);
  const Vec gone{sign(vacuum.travel.x) * distance, dipAt(vacuum.dips, distance)};
  return vacuum.home.moved(vacuum.frame.convert(gone));
}

Tick vacuumPeriod(const Actor& vacuum, const Tuning& tuning) {
  return vacuumShuttle(vacuum, tuning).period();
}

constexpr ActorRules kVacuumRules{.boxAt = vacuumBox, .period = vacuumPeriod};
constexpr Setting kVacuumSettings[] = {kSpeedSetting, kWaitSetting, kPhaseSetting};

bool isObstructed(const LevelMap& map, const Box& box, Frame frame) {
  const Tile floorSpikes = frame.upsideDown ? Tile::spikesDown : Tile::spikesUp;
  bool found = false;
  forEachCell(map, frame.convert(box), [&](CellPos, const Cell& cell) {
    found |= cell.tile == floorSpikes || cell.tile == Tile::spring;
  });
  return found;
}

/// Each px of the way from `from` to a wall, spikes, a spring, or a floor's last safe spot.
std::vector<Vec> patrolRoute(const LevelMap& map, Frame frame, Vec from, int side) {
  std::vector<Vec> route{from};
  while (route.size() <= kPatrolReach / kPixel) {
    Path path{boxAt(route.back())};
    const Ground ground = drawnTilesIn(map, path.box().grown(2 * kPixel, 2 * kPixel + 1), frame);
    if (moveX(ground, path, side * kPixel, Stance::grounded).blocked ||
        isObstructed(map, path.box(), frame))
      break;
    if ((footingAt(ground, path.box()).materials & ~kComesAndGoes) == 0) {
      route.resize(std::max<Fixed>(std::ssize(route) - kCatSize / kPixel + 1, 1));
      break;
    }
    route.push_back(path.end());
  }
  return route;
}

/// On the floor under its glyph, if there is one within a tile.
Vec restingPlace(const LevelMap& map, Frame frame, CellPos cell) {
  Path path{frame.convert(map.standingIn(cell, {kCatSize, kCatSize}))};
  const Ground ground = drawnTilesIn(map, path.box().grown(kTile, kTile + 1), frame);
  return moveY(ground, path, kTile) ? path.end() : path.start();
}

/// It sets off along the longer part of its floor or, in a tie, toward the cat.
void spawnVacuum(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const Frame frame = map.frameAt(cell);
  const Vec from = restingPlace(map, frame, cell);
  std::vector<Vec> behind = patrolRoute(map, frame, from, -1);
  std::vector<Vec> ahead = patrolRoute(map, frame, from, 1);
  if (behind.size() == ahead.size() ? map.start().column < cell.column
                                    : behind.size() > ahead.size())
    std::swap(behind, ahead);

  const Vec end = behind.back();
  Box home = boxAt(end);
  home.top = home.bottom - kVacuumHeight;
  Actor vacuum{.kind = Tile::vacuum,
               .rules = &kVacuumRules,
               .home = frame.convert(home),
               .travel = {ahead.back().x - end.x, 0},
               .range = frame.convert(home),
               .frame = frame,
               .headStart = magnitude(from.x - end.x)};
  ahead.insert(ahead.begin(), behind.rbegin(), behind.rend() - 1);
  for (const Vec point : ahead) {
    vacuum.dips.push_back(static_cast<std::int16_t>((point.y - end.y) * 2 / kPixel));
    const Vec gone{point.x - end.x, vacuum.dips.back() * kPixel / 2};
    vacuum.range = vacuum.range.joined(frame.convert(home.moved(gone)));
  }
  readTimetable(map, cell, vacuum);
  objects.addActor(cell, std::move(vacuum));
}

} // namespace

extern const Mechanic kVacuum{.spawn = spawnVacuum, .settings = kVacuumSettings};

} // namespace pcat
