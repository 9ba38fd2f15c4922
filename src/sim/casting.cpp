#include "sim/casting.hpp"

#include "pcat/mover.hpp"
#include "sim/surroundings.hpp"

namespace pcat {
namespace {

int trackLength(const Level& level, CellPos from, CellPos step) {
  int length = 0;
  while (level.tile({from.column + (length + 1) * step.column,
                     from.row + (length + 1) * step.row}) == Tile::track)
    ++length;
  return length;
}

/// The way along the longest straight track that touches `width` cells from `first`.
Vec travelOf(const Level& level, CellPos first, int width) {
  Vec best{};
  bool tied = false;
  const auto consider = [&](CellPos from, CellPos step) {
    const Vec way = Vec{step.column, step.row} * kTile * trackLength(level, from, step);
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
                                std::string(kindOf(level.tile(first)).name) + ": make one longer");
  return best;
}

Actor castLift(const Level& level, CellPos first) {
  const Tile kind = level.tile(first);
  int width = 1;
  while (level.tile({first.column + width, first.row}) == kind)
    if (++width > kMaxLiftWidth)
      throw LevelError(first, "a lift is at most " + std::to_string(kMaxLiftWidth) + " tiles wide");
  Box home = first.box();
  home.right = home.left + width * kTile;
  if (kind == Tile::oneWayLift)
    home.bottom = home.top + 4 * kPixel;
  return {kind, home, travelOf(level, first, width)};
}

Actor castCrow(const Level& level, CellPos place) {
  return {Tile::crow, place.box().grown(-2 * kPixel, -3 * kPixel), travelOf(level, place, 1)};
}

/// Frogs in neighbouring pairs of columns leap in turn, counting from the cat's start.
Actor castFrog(const Level& level, CellPos place) {
  Box home = place.box().grown(-2 * kPixel, 0);
  home.top = home.bottom - 10 * kPixel;
  return {Tile::frog, home, {}, magnitude(place.column - level.start().column) / 2 % 2};
}

/// Walks the floor that a vacuum patrols, with the cat's own mover and the cat's own box.
class Patrol {
public:
  explicit Patrol(const Level& level) : level_(level) { world_.dropsLeft.fill(1); }

  Vec settled(CellPos place) const {
    Path path{place.standing()};
    return moveY(groundAround(path.end(), kTile), path, kTile) ? path.end() : path.start();
  }

  /// Each px of the way from `from` to a wall, a thing, or a floor's last safe spot.
  std::vector<Vec> walk(Vec from, int side) const {
    std::vector<Vec> way{from};
    while (way.size() <= kPatrolReach * kTile / kPixel) {
      Path path{way.back()};
      const Ground ground = groundAround(path.end(), 2 * kPixel);
      if (moveX(ground, path, side * kPixel, Stance::grounded).blocked || spiked(path.end()))
        break;
      if ((footingAt(ground, path.end()).materials & ~(kCrumble | kGate)) == 0) {
        way.resize(std::max<Fixed>(std::ssize(way) - kCatSize / kPixel + 1, 1));
        break;
      }
      way.push_back(path.end());
    }
    return way;
  }

private:
  Ground groundAround(Vec position, Fixed reach) const {
    return tilesIn(boxAt(position).grown(reach, reach + 1), level_, world_, {});
  }

  bool spiked(Vec position) const {
    bool found = false;
    forEachCell(level_, boxAt(position), [&](CellPos, const Cell& cell) {
      found |= cell.tile == Tile::spikesUp || cell.tile == Tile::spring;
    });
    return found;
  }

  const Level& level_;
  World world_;
};

/// A vacuum sets off along the longer part of its floor or, in a tie, toward the cat.
Actor castVacuum(const Level& level, const Patrol& patrol, CellPos place) {
  const Vec from = patrol.settled(place);
  std::vector<Vec> behind = patrol.walk(from, -1);
  std::vector<Vec> ahead = patrol.walk(from, 1);
  if (behind.size() == ahead.size() ? level.start().column < place.column
                                    : behind.size() > ahead.size())
    std::swap(behind, ahead);

  const Vec end = behind.back();
  Actor vacuum{Tile::vacuum, boxAt(end), {ahead.back().x - end.x, 0}, magnitude(from.x - end.x)};
  vacuum.home.top = vacuum.home.bottom - 8 * kPixel;
  ahead.insert(ahead.begin(), behind.rbegin(), behind.rend() - 1);
  for (const Vec point : ahead)
    vacuum.dips.push_back(static_cast<std::int16_t>((point.y - end.y) * 2 / kPixel));
  return vacuum;
}

Box rangeOf(const Actor& actor) {
  constexpr Fixed kHighestLeap = 96 * kPixel; // The end of frog_leap's range.
  Box range = actor.home.joined(actor.home.moved(actor.travel));
  if (actor.kind == Tile::frog)
    range.top -= kHighestLeap;
  for (const Fixed dip : actor.dips)
    range = range.joined(actor.home.moved({0, dip * kPixel / 2}));
  return range;
}

bool isHome(const Level& level, CellPos place, Tile tile) {
  if (tile == Tile::lift || tile == Tile::oneWayLift)
    return level.tile({place.column - 1, place.row}) != tile;
  return tile == Tile::vacuum || tile == Tile::frog || tile == Tile::crow;
}

} // namespace

std::vector<Actor> castActors(const Level& level) {
  std::vector<CellPos> homes;
  forEachCell(level, level.bounds(), [&](CellPos place, const Cell& cell) {
    if (!isHome(level, place, cell.tile))
      return;
    if (homes.size() == kMaxActors)
      throw LevelError(place, "a level holds at most 100,000 lifts and creatures");
    homes.push_back(place);
  });

  const Patrol patrol{level};
  std::vector<Actor> actors;
  for (const CellPos place : homes) {
    const Tile tile = level.tile(place);
    actors.push_back(tile == Tile::vacuum ? castVacuum(level, patrol, place)
                     : tile == Tile::frog ? castFrog(level, place)
                     : tile == Tile::crow ? castCrow(level, place)
                                          : castLift(level, place));
    actors.back().range = rangeOf(actors.back());
  }
  return actors;
}

} // namespace pcat
