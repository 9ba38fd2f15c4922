#include "solver/search/climbs.hpp"

#include "sim/zones/zone.hpp"

namespace pcat::solver {
namespace {

// Height to spare is counted in px. Going up a cell uses a tile of it, and going across a third.
constexpr int kRise = 16;
constexpr int kDrift = 5;
constexpr int kBoundless = 100 * kRise;

constexpr int kWidestShaft = 6;

int heightOf(Fixed speed, const Tuning& tuning) {
  const Fixed height = speed * speed / (2 * std::max<Fixed>(tuning.gravity, 1));
  return static_cast<int>(std::min<Fixed>(height / kPixel + kDrift, kBoundless));
}

int costOfRise(const Level& level, const Tuning& tuning, CellPos cell) {
  const Fixed gravity = gravityIn(level.zone(cell), tuning);
  return static_cast<int>(kRise * gravity / std::max<Fixed>(tuning.gravity, 1));
}

bool isSolid(const Level& level, CellPos cell) {
  return kindOf(level.tile(cell)).role == Role::solid;
}

/// Next to a wall that gives a grip, with another wall near enough to come back from.
bool inShaft(const Level& level, CellPos cell, int side) {
  const CellPos wall{cell.column + side, cell.row};
  if (!isSolid(level, wall) || !grips(level.cell(wall).material))
    return false;
  for (int across = 1; across <= kWidestShaft; ++across)
    if (isSolid(level, {cell.column - side * across, cell.row}))
      return true;
  return false;
}

/// How high a cat might get from something in this cell.
int launchFrom(const Level& level, const Tuning& tuning, CellPos cell) {
  const Tile tile = level.tile(cell);
  if (tile == Tile::wings || tile == Tile::yarn ||
      (tile == Tile::start && level.info().form != Form::walk))
    return kBoundless;
  if (tile == Tile::spring)
    return heightOf(tuning.spring_speed, tuning);
  if (level.zone(cell) == Zone::reversed)
    return std::max(heightOf(tuning.max_fall_speed, tuning), kRise);
  if (level.wind(cell) == Direction::up)
    return std::max(heightOf(tuning.fan_speed, tuning), kRise);
  if (level.zone(cell) == Zone::water || isFoothold(level, cell))
    return std::max(heightOf(tuning.jump_speed * (1 + tuning.air_jumps), tuning), kRise);
  if (inShaft(level, cell, -1) || inShaft(level, cell, 1))
    return heightOf(tuning.wall_jump_speed, tuning);
  return 0;
}

} // namespace

bool isPassable(const Level& level, CellPos cell) {
  if (!level.contains(cell))
    return false;
  const Tile tile = level.cell(cell).tile;
  const TileKind& kind = kindOf(tile);
  return kind.role != Role::solid || kind.floor != 0 || kind.ceiling != 0 || isBarrier(tile) ||
         tile == Tile::oneWay || tile == Tile::crumble;
}

bool isFoothold(const Level& level, CellPos cell) {
  const int down = level.frameAt(cell).down();
  const auto isRamp = [&](CellPos at) {
    const TileKind& kind = kindOf(level.tile(at));
    return (down > 0 ? kind.floor : kind.ceiling) != 0;
  };
  if (!isPassable(level, cell) || isHazard(level.tile(cell)))
    return false;
  const CellPos under{cell.column, cell.row + down};
  return isRamp(cell) || (!isSolid(level, cell) && isSolid(level, under) && !isRamp(under));
}

std::vector<bool> findClimbs(const Level& level, const Tuning& tuning) {
  std::vector<int> spare(static_cast<std::size_t>(level.columns()) * level.rows());
  const auto spareAt = [&](CellPos cell) {
    return level.contains(cell) ? spare[level.indexOf(cell)] : 0;
  };
  const auto offer = [&](CellPos cell, int height) {
    if (height > spareAt(cell) && isPassable(level, cell))
      spare[level.indexOf(cell)] = height;
  };
  for (const Actor& actor : level.actors()) {
    if (actor.kind == Tile::boss)
      continue;
    const Fixed speed =
        actor.isLift() ? tuning.jump_speed + tuning.lift_speed : tuning.bounce_speed;
    // One that walks where it likes has a tall range, but most likely stays on its floor.
    const Box floor{actor.range.left, actor.home.top, actor.range.right, actor.home.bottom};
    forEachCell(level, (actor.state >= 0 ? floor : actor.range).grown(0, kTile / 2),
                [&](CellPos cell, const Cell&) { offer(cell, heightOf(speed, tuning)); });
  }

  // From the bottom row up: what is left of each launch spreads along the row and to the next.
  std::vector<bool> climbs(spare.size());
  for (int row = level.rows() - 1; row >= 0; --row) {
    for (int column = 0; column < level.columns(); ++column) {
      const CellPos cell{column, row};
      const CellPos below{column, row + 1};
      if (isPassable(level, cell))
        offer(cell, std::max({launchFrom(level, tuning, cell), spareAt({column - 1, row}) - kDrift,
                              spareAt(below) - costOfRise(level, tuning, below)}));
    }
    for (int column = level.columns() - 1; column >= 0; --column) {
      const CellPos cell{column, row};
      offer(cell, spareAt({column + 1, row}) - kDrift);
      climbs[level.indexOf(cell)] =
          spareAt(cell) >= std::min(costOfRise(level, tuning, cell), kRise);
    }
  }
  return climbs;
}

} // namespace pcat::solver
