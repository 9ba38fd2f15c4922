#include "sim/surroundings.hpp"

#include "pcat/mover.hpp"
#include "sim/mechanic.hpp"

namespace pcat {
namespace {

void addEdges(Ground& ground, const Box& area, const LevelMap& map, bool endless) {
  const Box outer = area.grown(kTile, kTile);
  const Fixed right = map.bounds().right;
  if (area.left < 0)
    ground.add({{outer.left, outer.top, 0, outer.bottom}, kEdge, 0, 0});
  if (area.top < 0)
    ground.add({{outer.left, outer.top, outer.right, 0}, kEdge, 0, 0});
  if (area.right > right && !endless)
    ground.add({{right, outer.top, outer.right, outer.bottom}, kEdge, 0, 0});
}

} // namespace

bool Surroundings::isOpen(CellPos cell) const {
  const auto rule = mechanicOf(level.tile(cell)).isOpen;
  return rule != nullptr && rule(*this, cell);
}

Ground Surroundings::tilesIn(const Box& area) const {
  Ground ground;
  level.solids().forEachIn(area, [&](CellPos cell) {
    if ((level.cell(cell).material & kComesAndGoes) == 0 || !isOpen(cell))
      ground.add(level.solidAt(cell));
  });
  if (area.left < 0 || area.top < 0 || area.right > level.bounds().right)
    addEdges(ground, area, level, level.info().endlessSeed.has_value());
  return ground;
}

Ground Surroundings::groundIn(const Box& area) const {
  Ground ground = tilesIn(area);
  for (const int number : level.liftIndex().nearTo(area.centre())) {
    const Actor& actor = level.actors()[number];
    if (!actor.range.overlaps(area))
      continue;
    if (const Box box = boxOf(actor); box.overlaps(area))
      ground.add(liftSolid(actor.kind, box));
  }
  return ground;
}

Ground drawnTilesIn(const LevelMap& map, const Box& area, Frame frame) {
  Ground ground;
  map.solids().forEachIn(frame.convert(area), [&](CellPos cell) { ground.add(map.solidAt(cell)); });
  addEdges(ground, frame.convert(area), map, false);
  frame.convertAll(ground);
  return ground;
}

Materials feelForFloor(Cat& cat, const Surroundings& around) {
  const Frame frame = cat.frame();
  Ground ground = around.groundIn(cat.box().grown(0, kPixel));
  frame.convertAll(ground);
  const Footing footing = footingAt(ground, frame.convert(cat.box()));
  cat.grounded = footing.materials != 0 && frame.convert(cat.velocity).y >= 0;
  cat.tilt = footing.tilt;
  return footing.materials;
}

} // namespace pcat
