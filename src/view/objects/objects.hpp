#pragma once

#include "view/objects/object_art.hpp"
#include "view/scene/effect.hpp"

namespace pcat::view {

// ---- The picture of each mechanic, and its effects. Each is in the file of its name.

extern const ObjectArt kAirArt, kStartArt, kTrackArt;                    // markers.cpp
extern const ObjectArt kBlockArt, kIceArt, kGroundArt, kCeilingSlopeArt; // ground.cpp
extern const ObjectArt kPlankArt;
extern const ObjectArt kCrumblingBlockArt;
extern const ObjectArt kGateArt;
extern const ObjectArt kGoalArt;
extern const ObjectArt kCheckpointArt;
extern const ObjectArt kFishArt;
extern const ObjectArt kSignArt;
extern const ObjectArt kSpikesArt;
extern const ObjectArt kPipeArt;
extern const ObjectArt kSpringArt;
extern const ObjectArt kWingsArt, kYarnArt, kPawsArt; // pickup.cpp
extern const ObjectArt kDropArt;
extern const ObjectArt kLiftArt, kOneWayLiftArt;
extern const ObjectArt kVacuumArt;
extern const ObjectArt kFrogArt;
extern const ObjectArt kCrowArt;
extern const ObjectArt kFanArt;
extern const ObjectArt kBeltArt;
extern const ObjectArt kSwitchArt, kDoorArt;
extern const ObjectArt kBellArt;
extern const ObjectArt kMothArt;
extern const ObjectArt kDogArt;
extern const ObjectArt kSockArt;
extern const ObjectArt kMouseArt;
extern const ObjectArt kBossArt, kBossMarkArt;

void showCrack(Effect& effect);
void showCrumble(Effect& effect);
void showWin(Effect& effect);
void showCheckpointLit(Effect& effect);
void showFishTaken(Effect& effect);
void showPipePassed(Effect& effect);
void showSpringBounce(Effect& effect);
void showDropPopped(Effect& effect);
void showStomp(Effect& effect);
void showBeltRide(Effect& effect);
void showSwitchPressed(Effect& effect);
void showBellTaken(Effect& effect);
void showMothCaught(Effect& effect);
void showBark(Effect& effect);
void showPant(Effect& effect);
void showBossCue(Effect& effect);

/// The side of the goal's box that hides a cat sitting in it, in px from the cell's corner.
void drawGoalFront(const Scene& scene);

/// Arrows to the drops that are off the screen, while a shot is being aimed.
void drawDropArrows(const Scene& scene);

// The pipes of endless mode, which are in no cell.
void drawEndlessPipes(const Scene& scene);
void drawEndlessPipeCollisions(const Scene& scene);

// ---- All of them together.

const ObjectArt& artOf(Tile tile);

/// The lines that lifts and crows follow.
void drawRoutes(const Scene& scene);

/// Everything that stays in its cell, except the ground.
void drawTiles(const Scene& scene);

/// Lifts and creatures.
void drawActors(const Scene& scene);

/// The collision view of every tile and actor.
void drawObjectCollisions(const Scene& scene);

} // namespace pcat::view
