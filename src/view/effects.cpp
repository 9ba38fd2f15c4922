#include "view/effects.hpp"

#include "view/cat/effects.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {

// There is no `default`, so the compiler names an event that is missing.
void showEvent(Effect& effect) {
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
  case EventKind::splash:
  case EventKind::swim:
  case EventKind::gust:
  case EventKind::beltRide:
  case EventKind::switchPress:
  case EventKind::doorTick:
  case EventKind::doorShut:
  case EventKind::bell:
  case EventKind::crouch:
  case EventKind::pounce:
  case EventKind::moth:
  case EventKind::bark:
  case EventKind::pant:
  case EventKind::squeeze:
  case EventKind::dropThrough: // The fall says it all.
  case EventKind::gateOpen:    // Each gate shrinks away by itself.
    return;
  }
}

} // namespace pcat::view
