// Lifts move before the cat does, and carry or push it as they go: all along X, then all along Y.

#include "pcat/mover.hpp"
#include "sim/turn.hpp"

namespace pcat {
namespace {

/// The furthest that lifts can move the cat in a tick, with a slope and a nudge on top.
constexpr Fixed kReach = 2 * kTile;

struct LiftMove {
  Solid before;
  Vec by;

  Solid after(Vec part) const { return {before.bounds.moved(part), before.material, 0, 0}; }
};

using LiftMoves = SmallList<LiftMove, 320>;

LiftMoves liftsNear(const Turn& turn) {
  LiftMoves lifts;
  const Box area = turn.cat.box().grown(kReach, kReach);
  for (const int number : turn.level.actorIndex().near(turn.cat.position)) {
    const Actor& actor = turn.level.actors()[number];
    if (!actor.isLift() || !actor.range.overlaps(area))
      continue;
    const Box before = actor.boxAt(turn.world.tick - 1, turn.tuning);
    if (before.overlaps(area))
      lifts.add({liftSolid(actor.kind, before),
                 actor.boxAt(turn.world.tick, turn.tuning).corner() - before.corner()});
  }
  return lifts;
}

/// The velocity of what carries the cat: of the lifts under it, the mean of those that end highest.
std::optional<Vec> carrierOf(const Cat& cat, const LiftMoves& lifts) {
  Vec sum{};
  Fixed count = 0;
  for (const LiftMove& lift : lifts) {
    if (!cat.grounded || !standsOn(lift.before, cat.position) || (count > 0 && lift.by.y > sum.y))
      continue;
    if (count == 0 || lift.by.y < sum.y) {
      sum = {0, lift.by.y};
      count = 0;
    }
    sum.x += lift.by.x;
    ++count;
  }
  return count > 0 ? std::optional{Vec{sum.x / count, sum.y}} : std::nullopt;
}

/// The move that lifts ask of the cat along one axis. Pushes overrule being carried.
struct Shove {
  Fixed carry;
  Fixed least = -kReach;
  Fixed most = kReach;

  Fixed distance() const { return std::max(std::min(carry, most), least); }
  bool opposed() const { return least > 0 && most < 0; }
};

Ground tilesNear(const Turn& turn) {
  return tilesIn(turn.cat.box().grown(kReach, kReach), turn.level, turn.world, turn.tuning);
}

void shoveSideways(Turn& turn, const LiftMoves& lifts, std::optional<Vec> carrier) {
  Ground ground = tilesNear(turn);
  const Box box = boxAt(turn.path.end());
  Shove shove{carrier ? carrier->x : 0};
  for (const LiftMove& lift : lifts) {
    const Solid solid = lift.after({lift.by.x, 0});
    if (!solid.overlaps(box.corner()))
      ground.add(solid);
    else if (lift.by.x > 0)
      shove.least = std::max(shove.least, solid.bounds.right - box.left);
    else
      shove.most = std::min(shove.most, solid.bounds.left - box.right);
  }
  const Stance stance = turn.cat.grounded && !carrier ? Stance::grounded : Stance::airborne;
  if (!shove.opposed())
    moveX(ground, turn.path, shove.distance(), stance);
}

void shoveUpOrDown(Turn& turn, const LiftMoves& lifts, std::optional<Vec> carrier) {
  Ground ground = tilesNear(turn);
  const Box box = boxAt(turn.path.end());
  Shove shove{carrier ? std::max<Fixed>(carrier->y, 0) : 0};
  for (const LiftMove& lift : lifts) {
    const Solid solid = lift.after(lift.by);
    if (solid.spans(box.left, box.right) && lift.before.bounds.top >= box.bottom &&
        solid.bounds.top < box.bottom)
      shove.most = std::min(shove.most, solid.bounds.top - box.bottom);
    else if (solid.overlaps(box.corner()) && lift.by.y > 0)
      shove.least = std::max(shove.least, solid.bounds.bottom - box.top);
    else
      ground.add(solid);
  }
  moveY(ground, turn.path, shove.distance());
}

/// Moves the cat by `nudge` and then with the lifts. Says whether it ends clear of them all.
bool ride(Turn& turn, const LiftMoves& lifts, std::optional<Vec> carrier, Vec nudge) {
  turn.path.backTo(1);
  if (nudge != Vec{}) {
    Ground ground = tilesNear(turn);
    for (const LiftMove& lift : lifts)
      ground.add(lift.before);
    moveX(ground, turn.path, nudge.x);
    moveY(ground, turn.path, nudge.y);
  }
  shoveSideways(turn, lifts, carrier);
  shoveUpOrDown(turn, lifts, carrier);
  return std::none_of(lifts.begin(), lifts.end(), [&](const LiftMove& lift) {
    return lift.after(lift.by).overlaps(turn.path.end());
  });
}

/// A cat that is caught by no more than a corner slips free.
bool wriggleFree(Turn& turn, const LiftMoves& lifts, std::optional<Vec> carrier) {
  for (Fixed by = kPixel; by <= turn.tuning.corner_correction; by += kPixel)
    for (const Vec nudge : {Vec{0, -by}, Vec{0, by}, Vec{-by, 0}, Vec{by, 0}})
      if (ride(turn, lifts, carrier, nudge))
        return true;
  return false;
}

bool comesNear(const LiftMove& lift, const Box& box) {
  return lift.before.bounds.grown(magnitude(lift.by.x) + 1, magnitude(lift.by.y) + 1).overlaps(box);
}

} // namespace

void rideLifts(Turn& turn) {
  Cat& cat = turn.cat;
  const LiftMoves lifts = liftsNear(turn);
  const std::optional<Vec> carrier = carrierOf(cat, lifts);
  if (cat.grounded)
    cat.ride = carrier.value_or(Vec{});
  if (std::none_of(lifts.begin(), lifts.end(),
                   [&](const LiftMove& lift) { return comesNear(lift, cat.box()); }))
    return;
  if (ride(turn, lifts, carrier, {}) || wriggleFree(turn, lifts, carrier))
    return;
  turn.path.backTo(1);
  cat.grounded = false;
  turn.kill(Harm::crushed);
}

} // namespace pcat
