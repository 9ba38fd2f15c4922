#include "view/objects/objects.hpp"

#include "view/scene/outline.hpp"

#include <stdexcept>

namespace pcat::view {
namespace {

/// Null for a cell that is only the home of something that moves.
const TileArt* tileArtOf(Tile tile) { return std::get_if<TileArt>(&artOf(tile)); }

const ActorArt& actorArtOf(const Actor& actor) { return std::get<ActorArt>(artOf(actor.kind)); }

} // namespace

// There is no `default`, so the compiler names a tile that is missing.
const ObjectArt& artOf(Tile tile) { // NOLINT(readability-function-size): one case for each tile.
  switch (tile) {
  case Tile::air:
    return kAirArt;
  case Tile::start:
    return kStartArt;
  case Tile::track:
    return kTrackArt;
  case Tile::block:
    return kBlockArt;
  case Tile::ice:
    return kIceArt;
  case Tile::rubber:
  case Tile::slopeUp:
  case Tile::slopeDown:
  case Tile::gentleUpLow:
  case Tile::gentleUpHigh:
  case Tile::gentleDownHigh:
  case Tile::gentleDownLow:
    return kGroundArt;
  case Tile::ceilingLeft:
  case Tile::ceilingRight:
    return kCeilingSlopeArt;
  case Tile::oneWay:
    return kPlankArt;
  case Tile::crumble:
    return kCrumblingBlockArt;
  case Tile::redGate:
  case Tile::yellowGate:
  case Tile::blueGate:
  case Tile::greenGate:
  case Tile::purpleGate:
    return kGateArt;
  case Tile::goal:
    return kGoalArt;
  case Tile::checkpoint:
    return kCheckpointArt;
  case Tile::fish:
    return kFishArt;
  case Tile::sign:
    return kSignArt;
  case Tile::spikesUp:
  case Tile::spikesDown:
  case Tile::spikesLeft:
  case Tile::spikesRight:
    return kSpikesArt;
  case Tile::pipe:
    return kPipeArt;
  case Tile::spring:
    return kSpringArt;
  case Tile::wings:
    return kWingsArt;
  case Tile::yarn:
    return kYarnArt;
  case Tile::paws:
    return kPawsArt;
  case Tile::redDrop:
  case Tile::yellowDrop:
  case Tile::blueDrop:
  case Tile::greenDrop:
  case Tile::purpleDrop:
    return kDropArt;
  case Tile::lift:
    return kLiftArt;
  case Tile::oneWayLift:
    return kOneWayLiftArt;
  case Tile::vacuum:
    return kVacuumArt;
  case Tile::frog:
    return kFrogArt;
  case Tile::crow:
    return kCrowArt;
  case Tile::fanUp:
  case Tile::fanDown:
  case Tile::fanLeft:
  case Tile::fanRight:
    return kFanArt;
  case Tile::beltLeft:
  case Tile::beltRight:
    return kBeltArt;
  case Tile::doorSwitch:
    return kSwitchArt;
  case Tile::door:
    return kDoorArt;
  case Tile::bell:
    return kBellArt;
  case Tile::moth:
    return kMothArt;
  case Tile::dog:
    return kDogArt;
  case Tile::sock:
    return kSockArt;
  case Tile::mouse:
    return kMouseArt;
  case Tile::boss:
    return kBossArt;
  case Tile::bossMark:
    return kBossMarkArt;
  }
  throw std::logic_error("a level holds a glyph that is no tile");
}

void drawRoutes(const Scene& scene) {
  for (const Actor* actor : scene.actorsInView())
    actorArtOf(*actor).drawRoute(scene, *actor);
}

void drawTiles(const Scene& scene) {
  // The tallest of them, the goal, reaches two cells from its own.
  scene.forEachCell(2, [&](CellPos place) {
    const Tile tile = shownCell(scene.level, place).tile;
    const TileArt* art = tileArtOf(tile);
    if (art != nullptr && &art->draw != &drawNothing) {
      const auto local =
          scene.at(place.box(), turnsOver(tile) ? scene.level.frameAt(place) : Frame{});
      art->draw(scene, place);
    }
  });
  drawEndlessPipes(scene);
}

void drawActors(const Scene& scene) {
  const Box view = scene.projection.visible().grown(kTile, kTile);
  for (const Actor* actor : scene.actorsInView())
    if (actor->kind == Tile::boss || view.overlaps(scene.moment.boxOf(*actor)))
      actorArtOf(*actor).draw(scene, *actor);
}

void drawObjectCollisions(const Scene& scene) {
  const auto drawCell = [&](CellPos place, Tile tile) {
    if (const TileArt* art = tileArtOf(tile))
      art->drawCollision(scene, place);
  };
  scene.forEachCell(1, [&](CellPos place) {
    if (const Tile tile = scene.level.tile(place); kindOf(tile).role != Role::solid)
      drawCell(place, tile);
  });
  drawEndlessPipeCollisions(scene);
  for (const Actor* actor : scene.actorsInView())
    actorArtOf(*actor).drawCollision(scene, *actor);
  // Solids come last, so that no frame is drawn across one.
  scene.forEachCell(0, [&](CellPos place) {
    if (const Tile tile = shownCell(scene.level, place).tile; kindOf(tile).role == Role::solid)
      drawCell(place, tile);
  });
}

} // namespace pcat::view
