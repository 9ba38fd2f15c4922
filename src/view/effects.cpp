#include "view/effects.hpp"

#include "view/cat/effects.hpp"
#include "view/cat/pounce.hpp"
#include "view/objects/objects.hpp"
#include "view/zones/zones.hpp"

namespace pcat::view {

// There is no `default`, so the compiler names an event that is missing.
void showEvent(Effect& effect) { // NOLINT(readability-function-size): one case for each event.
  switch (effect.event.kind) {
  case EventKind::jump:
    return showJump(effect);
  case EventKind::wallJump:
    return showWallJump(effect);
  case EventKind::airJump:
    return showAirJump(effect);
  case EventKind::land:
    return showLanding(effect);
  case EventKind::headBump:
    return showHeadBump(effect);
  case EventKind::rubberBounce:
    return showRubberBounce(effect);
  case EventKind::flap:
    return showFlap(effect);
  case EventKind::launch:
    return showLaunch(effect);
  case EventKind::ballBounce:
    return showBallBounce(effect);
  case EventKind::transform:
  case EventKind::respawn:
    return showNewCat(effect);
  case EventKind::death:
    return showDeath(effect);
  case EventKind::pop:
    return showDropPopped(effect);
  case EventKind::spring:
    return showSpringBounce(effect);
  case EventKind::stomp:
    return showStomp(effect);
  case EventKind::crack:
    return showCrack(effect);
  case EventKind::crumble:
    return showCrumble(effect);
  case EventKind::fish:
    return showFishTaken(effect);
  case EventKind::checkpoint:
    return showCheckpointLit(effect);
  case EventKind::score:
    return showPipePassed(effect);
  case EventKind::win:
    return showWin(effect);
  case EventKind::enterZone:
    return showZoneEntered(effect);
  case EventKind::splash:
    return showSplash(effect);
  case EventKind::swim:
    return showSwim(effect);
  case EventKind::gust:
    return showGust(effect);
  case EventKind::beltRide:
    return showBeltRide(effect);
  case EventKind::switchPress:
    return showSwitchPressed(effect);
  case EventKind::bell:
    return showBellTaken(effect);
  case EventKind::crouch:
    return showCrouch(effect);
  case EventKind::pounce:
    return showPounce(effect);
  case EventKind::moth:
    return showMothCaught(effect);
  case EventKind::bark:
    return showBark(effect);
  case EventKind::pant:
    return showPant(effect);
  case EventKind::squeeze:
    return showSqueeze(effect);
  case EventKind::boss:
    return showBossCue(effect);
  case EventKind::dropThrough: // It needs no particles.
  case EventKind::gateOpen:    // Gates and doors show their own state, in each of their cells.
  case EventKind::doorTick:
  case EventKind::doorShut:
    return;
  }
}

} // namespace pcat::view
