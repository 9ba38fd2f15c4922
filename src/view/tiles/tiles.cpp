#include "view/tiles/tiles.hpp"

#include "view/canvas/motion.hpp"
#include "view/layers.hpp"
#include "view/scene/outline.hpp"

namespace pcat::view {
namespace {

using Painter = void (*)(const Scene&, CellPos);

/// Null for bedrock and actors, which are drawn elsewhere.
Painter painterOf(Tile tile) {
  switch (tile) {
  case Tile::oneWay:
    return drawPlatform;
  case Tile::crumble:
    return drawCrumble;
  case Tile::spring:
    return drawSpring;
  case Tile::pipe:
    return drawPipe;
  case Tile::fish:
    return drawFishTile;
  case Tile::wings:
  case Tile::yarn:
  case Tile::paws:
    return drawPickup;
  case Tile::sign:
    return drawSign;
  case Tile::checkpoint:
    return drawCheckpoint;
  case Tile::goal:
    return drawGoal;
  default:
    return isGate(tile)     ? drawGate
           : isDrop(tile)   ? drawDrop
           : isSpikes(tile) ? drawSpikes
                            : nullptr;
  }
}

} // namespace

void drawTiles(const Scene& scene) {
  // The tallest of them, the goal, reaches two cells from its own.
  scene.forEachCell(2, [&](CellPos place) {
    if (const Painter paint = painterOf(shownCell(scene.level, place).tile)) {
      const auto local = scene.at(place);
      paint(scene, place);
    }
  });
  drawEndlessPipes(scene);
}

double phaseOf(CellPos place) { return chance(place.column, place.row); }

} // namespace pcat::view
