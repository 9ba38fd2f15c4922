#include "sim/tick.hpp"

#include "sim/cat/ball.hpp"
#include "sim/cat/flap.hpp"
#include "sim/cat/launch.hpp"
#include "sim/cat/motion.hpp"
#include "sim/cat/walk.hpp"
#include "sim/creatures.hpp"
#include "sim/endless.hpp"
#include "sim/objects/belt.hpp"
#include "sim/objects/drop.hpp"
#include "sim/objects/lift.hpp"
#include "sim/things.hpp"
#include "sim/zones/water.hpp"
#include "sim/zones/wind.hpp"
#include "sim/zones/zone.hpp"

namespace pcat {
namespace {

/// From the level's coordinates into the tick's frame, or back.
void convertMotion(Cat& cat, Frame frame) {
  if (!frame.upsideDown)
    return;
  cat.velocity = flipped(cat.velocity);
  cat.ride = flipped(cat.ride);
  cat.heading = flipped(cat.heading);
}

/// The level moves first, and may carry, push or crush the cat.
void moveLevel(StepContext& context) {
  if (!context.world.cracks.empty())
    ageCracks(context);
  if (!context.world.objects.empty()) {
    updateDoors(context);
    updateActors(context);
  }
  const bool hasBelts = context.level.has(kBeltLeft | kBeltRight);
  const Vec lastRide = context.cat.ride;
  if (!context.level.actors().empty() || hasBelts)
    rideLifts(context);
  if (hasBelts && context.playing())
    rideBelts(context, lastRide);
}

/// A cat on its paws has three ways to move.
void steerOnPaws(StepContext& context) {
  if (context.world.hasBell && steerPouncer(context))
    return;
  if (context.cat.zone == Zone::water)
    steerSwimmer(context);
  else
    steerWalker(context);
}

void moveByForm(StepContext& context) {
  switch (context.cat.form) {
  case Form::walk:
    steerOnPaws(context);
    return moveCat(context);
  case Form::flap:
    steerFlapper(context);
    return moveCat(context);
  case Form::ball:
    return moveBall(context, {shortOfDrops, popDrops});
  }
}

void checkFallOut(StepContext& context) {
  if (context.boxInLevel().top < context.level.bounds().bottom)
    return;
  context.hurt(Harm::pit);
  if (context.playing())
    launch(context, context.tuning.spring_speed);
}

/// Hands the result to the cat, in the level's own coordinates.
void endTick(StepContext& context) {
  Cat& cat = context.cat;
  cat.position = context.boxInLevel().corner();
  convertMotion(cat, context.frame);
  cat.jumpHeld = context.input.jump;
  cat.pounce.held = context.input.pounce && context.world.hasBell;
  if (cat.grace > 0)
    --cat.grace;
  if (context.level.hasZones() || !context.level.rounds().empty())
    enterZone(context);
  if (context.level.hasWind())
    enterWind(context);
}

} // namespace

void stepAlive(StepContext& context) {
  convertMotion(context.cat, context.frame);
  if (context.cat.zone != Zone::none)
    context.gravity = gravityIn(context.cat.zone, context.tuning);
  if (context.input.retry)
    context.kill(Harm::retry);
  else
    moveLevel(context);
  if (!context.playing())
    return endTick(context);
  if (context.cat.wind != Direction::none)
    blowCat(context);
  moveByForm(context);
  finishTick(context);
}

void finishTick(StepContext& context) {
  fadeLaunch(context);
  if ((context.floor & kCrumble) != 0)
    crackFloor(context);
  if (!context.level.actors().empty())
    meetCreatures(context);
  if (!context.level.rounds().empty())
    meetBoss(context);
  touchThings(context);
  if (context.level.info().endlessSeed)
    passPipes(context);
  checkFallOut(context);
  endTick(context);
}

} // namespace pcat
