// The list of mechanics. The switch has no default, so a new `Tile` does not compile without one.

#include "sim/mechanic.hpp"

namespace pcat {

extern const Mechanic kAirOverCheckpoint, kBell, kBoss, kCheckpoint, kCrow, kCrumblingBlock, kDog,
    kSwitchedDoor, kDrop, kFan, kFish, kFrog, kColourGate, kGoal, kLift, kMoth, kMouse, kPaws,
    kPipe, kSign, kSock, kSpikes, kSpring, kSwitch, kVacuum, kWings, kYarn;

// NOLINTNEXTLINE(readability-function-size): one case for each tile.
const Mechanic* findMechanic(Tile tile) {
  static constexpr Mechanic kShapeAlone{}; // Its row in `kTileKinds` says all that there is.
  switch (tile) {
  case Tile::block:
  case Tile::slopeUp:
  case Tile::slopeDown:
  case Tile::gentleUpLow:
  case Tile::gentleUpHigh:
  case Tile::gentleDownHigh:
  case Tile::gentleDownLow:
  case Tile::ceilingLeft:
  case Tile::ceilingRight:
  case Tile::oneWay:
  case Tile::ice:
  case Tile::rubber:
  case Tile::beltLeft:
  case Tile::beltRight:
  case Tile::start:
  case Tile::track:
  case Tile::bossMark:
    return &kShapeAlone;
  case Tile::air:
    return &kAirOverCheckpoint;
  case Tile::crumble:
    return &kCrumblingBlock;
  case Tile::redGate:
  case Tile::yellowGate:
  case Tile::blueGate:
  case Tile::greenGate:
  case Tile::purpleGate:
    return &kColourGate;
  case Tile::goal:
    return &kGoal;
  case Tile::checkpoint:
    return &kCheckpoint;
  case Tile::fish:
    return &kFish;
  case Tile::sign:
    return &kSign;
  case Tile::spikesUp:
  case Tile::spikesDown:
  case Tile::spikesLeft:
  case Tile::spikesRight:
    return &kSpikes;
  case Tile::pipe:
    return &kPipe;
  case Tile::spring:
    return &kSpring;
  case Tile::wings:
    return &kWings;
  case Tile::yarn:
    return &kYarn;
  case Tile::paws:
    return &kPaws;
  case Tile::redDrop:
  case Tile::yellowDrop:
  case Tile::blueDrop:
  case Tile::greenDrop:
  case Tile::purpleDrop:
    return &kDrop;
  case Tile::lift:
  case Tile::oneWayLift:
    return &kLift;
  case Tile::vacuum:
    return &kVacuum;
  case Tile::frog:
    return &kFrog;
  case Tile::crow:
    return &kCrow;
  case Tile::fanUp:
  case Tile::fanDown:
  case Tile::fanLeft:
  case Tile::fanRight:
    return &kFan;
  case Tile::doorSwitch:
    return &kSwitch;
  case Tile::door:
    return &kSwitchedDoor;
  case Tile::bell:
    return &kBell;
  case Tile::moth:
    return &kMoth;
  case Tile::dog:
    return &kDog;
  case Tile::sock:
    return &kSock;
  case Tile::mouse:
    return &kMouse;
  case Tile::boss:
    return &kBoss;
  }
  return nullptr;
}

const Mechanic& mechanicOf(Tile tile) {
  const Mechanic* mechanic = findMechanic(tile);
  PCAT_ASSERT(mechanic != nullptr);
  return *mechanic;
}

} // namespace pcat
