#include "sim/surroundings.hpp"

namespace pcat {
namespace {

void addEdges(Ground& ground, const Box& area, const Level& level) {
  const Box outer = area.grown(kTile, kTile);
  const Fixed right = level.bounds().right;
  if (area.left < 0)
    ground.add({{outer.left, outer.top, 0, outer.bottom}, kEdge, 0, 0});
  if (area.top < 0)
    ground.add({{outer.left, outer.top, outer.right, 0}, kEdge, 0, 0});
  if (area.right > right && !level.info().endlessSeed)
    ground.add({{right, outer.top, outer.right, outer.bottom}, kEdge, 0, 0});
}

} // namespace

bool isGone(CellPos place, const Level& level, const World& world, const Tuning& tuning) {
  const Tile tile = level.tile(place);
  if (isGate(tile))
    return world.dropsLeft[kindOf(tile).colour] == 0;
  const Crack* crack = tile == Tile::crumble ? world.crackAt(place) : nullptr;
  return crack != nullptr && crack->fallenAt(world.tick, tuning);
}

Ground tilesIn(const Box& area, const Level& level, const World& world, const Tuning& tuning) {
  Ground ground;
  level.solids().forEachIn(area, [&](CellPos place) {
    const Cell& cell = level.cell(place);
    if ((cell.material & (kGate | kCrumble)) != 0 && isGone(place, level, world, tuning))
      return;
    const TileKind& kind = kindOf(cell.tile);
    ground.add({boundsOf(kind, place), cell.material, kind.floor, kind.ceiling});
  });
  if (area.left < 0 || area.top < 0 || area.right > level.bounds().right)
    addEdges(ground, area, level);
  return ground;
}

Ground groundIn(const Box& area, const Level& level, const World& world, const Tuning& tuning) {
  Ground ground = tilesIn(area, level, world, tuning);
  for (const int number : level.actorIndex().near(area.centre())) {
    const Actor& actor = level.actors()[number];
    if (!actor.isLift() || !actor.range.overlaps(area))
      continue;
    if (const Box box = actor.boxAt(world.tick, tuning); box.overlaps(area))
      ground.add(liftSolid(actor.kind, box));
  }
  return ground;
}

bool fits(Vec position, const Level& level, const World& world, const Tuning& tuning) {
  const Ground ground = groundIn(boxAt(position), level, world, tuning);
  return std::none_of(ground.begin(), ground.end(),
                      [&](const Solid& solid) { return solid.overlaps(position); });
}

} // namespace pcat
