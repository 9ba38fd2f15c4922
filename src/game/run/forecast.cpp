#include "game/run/forecast.hpp"

namespace pcat::game {
namespace {

constexpr Tick kLongestJump = 10 * kTicksPerSecond;
constexpr CellPos kMidAir{5, 5};

/// A floor, and more air round `kMidAir` than the fastest cat crosses in a tick.
Level emptyRoom(Zone zone) {
  std::vector<std::string> rows(10, "...........");
  rows.emplace_back(".....@.....");
  rows.emplace_back("###########");
  if (zone == Zone::reversed)
    std::reverse(rows.begin(), rows.end());
  const std::string zoneRow(rows.front().size(), static_cast<char>(zone));
  return Level{rows, {}, {.zones = std::vector(rows.size(), zoneRow)}};
}

double toTiles(Fixed length) { return static_cast<double>(length) / kTile; }

} // namespace

std::vector<Vec> ballPath(World world, const Level& level, const Tuning& tuning, Input launch,
                          Tick ticks) {
  std::vector<Vec> path;
  Events unheard;
  do {
    step(world, level, tuning, path.empty() ? launch : Input{}, unheard);
    path.push_back(world.cat.centre());
  } while (std::ssize(path) < ticks && world.status == Status::playing &&
           world.cat.form == Form::ball && !world.cat.aiming());
  return path;
}

JumpArc jumpArc(const Tuning& tuning, Zone zone) {
  const Level room = emptyRoom(zone);
  const Frame frame = room.frameAt(kMidAir);
  World world = startWorld(room, tuning);
  world.cat.velocity.x = tuning.run_speed;

  // The cat is put back in mid-air after each tick, so a jump of any size fits the room.
  JumpArc arc;
  Vec moved{};
  Events unheard;
  while (!arc.lands && std::ssize(arc.path) < kLongestJump) {
    const Vec before = world.cat.position;
    step(world, room, tuning, {.right = true, .jump = true}, unheard);
    moved = moved + frame.convert(world.cat.position - before);
    world.cat.position = room.catBoxIn(kMidAir).corner();
    arc.lands = moved.y >= 0;
    arc.path.push_back(frame.convert(Vec{moved.x, std::min<Fixed>(moved.y, 0)}));
    if (toTiles(-moved.y) > arc.height) {
      arc.height = toTiles(-moved.y);
      arc.ticksToTop = static_cast<Tick>(arc.path.size());
    }
  }
  arc.reach = toTiles(moved.x);
  return arc;
}

} // namespace pcat::game
