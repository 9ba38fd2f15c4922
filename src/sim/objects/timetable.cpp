#include "sim/objects/timetable.hpp"

namespace pcat {
namespace {

int trackLength(const LevelMap& map, CellPos from, CellPos step) {
  int length = 0;
  for (CellPos next = from + step; map.tile(next) == Tile::track; next = next + step)
    ++length;
  return length;
}

Vec longestTrack(const LevelMap& map, CellPos first, int width) {
  Vec best{};
  bool tied = false;
  const auto consider = [&](CellPos from, CellPos step) {
    const Vec way = Vec{step.column, step.row} * kTile * trackLength(map, from, step);
    const Fixed lead = magnitude(way.x + way.y) - magnitude(best.x + best.y);
    if (lead >= 0 && way != best)
      tied = lead == 0;
    if (lead > 0)
      best = way;
  };
  consider(first, {-1, 0});
  consider({first.column + width - 1, first.row}, {1, 0});
  for (int column = first.column; column < first.column + width; ++column) {
    consider({column, first.row}, {0, -1});
    consider({column, first.row}, {0, 1});
  }
  if (tied)
    throw LevelError(first, "two tracks of the same length touch this " +
                                std::string(kindOf(map.tile(first)).name) + ": make one longer");
  return best;
}

} // namespace

void readTimetable(const LevelMap& map, CellPos cell, Actor& actor) {
  if (const std::optional<Fixed> speed = map.number(cell, kSpeedSetting))
    actor.speed = speed;
  if (const std::optional<Fixed> wait = map.number(cell, kWaitSetting))
    actor.wait = wait;
  actor.phase = map.number(cell, kPhaseSetting).value_or(actor.phase);
}

Actor actorOnTrack(const LevelMap& map, CellPos first, int width, const Box& home,
                   const ActorRules& rules) {
  const Vec travel = longestTrack(map, first, width);
  Actor actor{.kind = map.tile(first),
              .rules = &rules,
              .home = home,
              .travel = travel,
              .range = home.joined(home.moved(travel)),
              .frame = map.frameAt(first)};
  for (int column = first.column; column < first.column + width; ++column)
    readTimetable(map, {column, first.row}, actor);
  return actor;
}

} // namespace pcat
