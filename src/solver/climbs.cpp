#include "solver/climbs.hpp"

#include "pcat/mover.hpp"
#include "sim/surroundings.hpp"

namespace pcat::solver {
namespace {

/// Height to spare is counted in thirds of a tile: going up a cell costs three, and across one.
constexpr int kRise = 3;
constexpr int kBoundless = 250;

int heightOf(Fixed speed, const Tuning& tuning) {
  const Fixed height = speed * speed / (2 * std::max<Fixed>(tuning.gravity, 1));
  return static_cast<int>(std::min<Fixed>(height * kRise / kTile + 1, kBoundless));
}

bool isSolid(const Level& level, CellPos place) {
  return kindOf(level.tile(place)).role == Role::solid;
}

/// Next to a wall that gives a grip, with another wall near enough to come back from.
bool inShaft(const Level& level, CellPos place, int side) {
  const CellPos wall{place.column + side, place.row};
  if (!isSolid(level, wall) || !grips(level.cell(wall).material))
    return false;
  for (int across = 1; across <= 6; ++across)
    if (isSolid(level, {place.column - side * across, place.row}))
      return true;
  return false;
}

int launchFrom(const Level& level, const Tuning& tuning, CellPos place) {
  const Tile tile = level.tile(place);
  if (tile == Tile::wings || tile == Tile::yarn ||
      (tile == Tile::start && level.info().form != Form::walk))
    return kBoundless;
  if (tile == Tile::spring)
    return heightOf(tuning.spring_speed, tuning);
  if (tile != Tile::spikesUp &&
      (kindOf(tile).floor != 0 || isSolid(level, {place.column, place.row + 1})))
    return std::max(heightOf(tuning.jump_speed * (1 + tuning.air_jumps), tuning), kRise);
  return inShaft(level, place, -1) || inShaft(level, place, 1)
             ? heightOf(tuning.wall_jump_speed, tuning)
             : 0;
}

} // namespace

bool isPassable(const Level& level, CellPos place) {
  const Tile tile = level.contains(place) ? level.cell(place).tile : Tile::block;
  return tile != Tile::block && tile != Tile::ice && tile != Tile::rubber && tile != Tile::pipe;
}

std::vector<bool> findClimbs(const Level& level, const Tuning& tuning) {
  const int columns = level.columns();
  std::vector<int> spare(static_cast<std::size_t>(columns) * level.rows());
  const auto offer = [&](CellPos place, int height) {
    if (int& best = spare[place.row * columns + place.column]; isPassable(level, place))
      best = std::max(best, height);
  };
  for (const Actor& actor : level.actors())
    forEachCell(level, actor.range.grown(0, kTile / 2), [&](CellPos place, const Cell&) {
      offer(place,
            heightOf(actor.isLift() ? tuning.jump_speed + tuning.lift_speed : tuning.bounce_speed,
                     tuning));
    });

  // From the bottom row up: what is left of each launch spreads along the row and to the next.
  for (int row = level.rows() - 1; row >= 0; --row) {
    const int* here = &spare[row * columns];
    for (int column = 0; column < columns; ++column) {
      if (isPassable(level, {column, row}))
        offer({column, row}, launchFrom(level, tuning, {column, row}));
      if (row + 1 < level.rows())
        offer({column, row}, here[column + columns] - kRise);
      if (column > 0)
        offer({column, row}, here[column - 1] - 1);
    }
    for (int column = columns - 2; column >= 0; --column)
      offer({column, row}, here[column + 1] - 1);
  }

  std::vector<bool> climbs(spare.size());
  std::transform(spare.begin(), spare.end(), climbs.begin(),
                 [](int height) { return height >= kRise; });
  return climbs;
}

} // namespace pcat::solver
