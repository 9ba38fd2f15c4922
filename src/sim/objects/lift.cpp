#include "sim/objects/lift.hpp"

#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"
#include "sim/objects/wheel.hpp"

namespace pcat {
namespace {

constexpr int kMaxLiftWidth = 8;
constexpr Fixed kOneWayLiftHeight = 4 * kPixel;

Shuttle liftShuttle(const Actor& lift, const Tuning& tuning) {
  return {lift, tuning.lift_speed, tuning.lift_wait_time, tuning};
}

Box liftBox(const Actor& lift, const World&, Tick tick, const Tuning& tuning) {
  if (lift.radius != 0)
    return Wheel(lift, tuning.lift_speed, tuning).boxAt(lift, tick);
  return liftShuttle(lift, tuning).boxAt(lift, tick);
}

Tick liftPeriod(const Actor& lift, const Tuning& tuning) {
  if (lift.radius != 0)
    return Wheel(lift, tuning.lift_speed, tuning).period;
  return liftShuttle(lift, tuning).period();
}

constexpr ActorRules kLiftRules{.boxAt = liftBox, .period = liftPeriod};
constexpr Setting kLiftSettings[] = {kSpeedSetting, kWaitSetting, kPhaseSetting, kRadiusSetting,
                                     kArmsSetting};

/// A run of the same glyph in a row is one lift, which its first cell spawns.
void spawnLift(const LevelMap& map, CellPos first, LevelObjects& objects) {
  const Tile kind = map.tile(first);
  if (map.tile(first + CellPos{-1, 0}) == kind)
    return;
  int width = 1;
  while (map.tile(first + CellPos{width, 0}) == kind)
    if (++width > kMaxLiftWidth)
      throw LevelError(first, "a lift is at most " + std::to_string(kMaxLiftWidth) + " tiles wide");
  const Frame frame = map.frameAt(first);
  const Vec size{width * kTile, kind == Tile::oneWayLift ? kOneWayLiftHeight : kTile};
  const Box home = frame.convert(boxAt(frame.convert(first.box()).corner(), size));
  Actor lift = actorOnTrack(map, first, width, home, kLiftRules);
  if (kind == Tile::lift && lift.phase != 0 && lift.range.overlaps(map.start().box()))
    throw LevelError(first, "with a phase, this lift could begin inside the cat: move one of them");
  addOnTrackOrWheel(map, first, std::move(lift), objects);
}

/// The furthest that lifts can move the cat in a tick, with a slope and a nudge on top.
constexpr Fixed kLiftReach = 2 * kTile;

struct LiftMove {
  Solid before;
  Vec by;

  Solid after(Vec part) const { return {before.bounds.moved(part), before.material, 0, 0}; }
};

using LiftMoves = SmallList<LiftMove, 400>;

LiftMoves liftsNear(const StepContext& context) {
  LiftMoves lifts;
  const Box area = context.path.box().grown(kLiftReach, kLiftReach);
  for (const int number : context.level.liftIndex().nearTo(context.cat.position)) {
    const Actor& actor = context.level.actors()[number];
    if (!context.frame.convert(actor.range).overlaps(area))
      continue;
    const Box before = context.boxOf(actor, 1);
    if (before.overlaps(area))
      lifts.add({liftSolid(actor.kind, before), context.boxOf(actor).corner() - before.corner()});
  }
  return lifts;
}

/// The velocity of what carries the cat: of the lifts under it, the mean of those that end highest.
std::optional<Vec> carrierOf(const Box& rider, const LiftMoves& lifts) {
  Vec sum{};
  Fixed count = 0;
  for (const LiftMove& lift : lifts) {
    if (!standsOn(lift.before, rider) || (count > 0 && lift.by.y > sum.y))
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
  Fixed least = -kLiftReach;
  Fixed most = kLiftReach;

  Fixed distance() const { return std::max(std::min(carry, most), least); }
  bool opposed() const { return least > 0 && most < 0; }
};

Ground tilesNear(const StepContext& context) {
  return context.tilesIn(context.path.boxAt(context.path.start()).grown(kLiftReach, kLiftReach));
}

void shoveSideways(StepContext& context, const LiftMoves& lifts, std::optional<Vec> carrier) {
  Ground ground = tilesNear(context);
  const Box box = context.path.box();
  Shove shove{carrier ? carrier->x : 0};
  for (const LiftMove& lift : lifts) {
    const Solid solid = lift.after({lift.by.x, 0});
    if (!solid.overlaps(box))
      ground.add(solid);
    else if (lift.by.x > 0)
      shove.least = std::max(shove.least, solid.bounds.right - box.left);
    else
      shove.most = std::min(shove.most, solid.bounds.left - box.right);
  }
  const Stance stance = context.cat.grounded && !carrier ? Stance::grounded : Stance::airborne;
  if (!shove.opposed())
    moveX(ground, context.path, shove.distance(), stance);
}

void shoveUpOrDown(StepContext& context, const LiftMoves& lifts, std::optional<Vec> carrier) {
  Ground ground = tilesNear(context);
  const Box box = context.path.box();
  Shove shove{carrier ? std::max<Fixed>(carrier->y, 0) : 0};
  for (const LiftMove& lift : lifts) {
    const Solid solid = lift.after(lift.by);
    if (solid.spans(box.span()) && lift.before.bounds.top >= box.bottom &&
        solid.bounds.top < box.bottom)
      shove.most = std::min(shove.most, solid.bounds.top - box.bottom);
    else if (solid.overlaps(box) && lift.before.bounds.bottom <= box.top)
      shove.least = std::max(shove.least, solid.bounds.bottom - box.top);
    else
      ground.add(solid);
  }
  moveY(ground, context.path, shove.distance());
}

/// Moves the cat by `nudge` and then with the lifts. Says whether it ends clear of them all.
bool ride(StepContext& context, const LiftMoves& lifts, std::optional<Vec> carrier, Vec nudge) {
  context.path.backTo(1);
  if (nudge != Vec{}) {
    Ground ground = tilesNear(context);
    for (const LiftMove& lift : lifts)
      ground.add(lift.before);
    moveX(ground, context.path, nudge.x);
    moveY(ground, context.path, nudge.y);
  }
  shoveSideways(context, lifts, carrier);
  shoveUpOrDown(context, lifts, carrier);
  return std::none_of(lifts.begin(), lifts.end(), [&](const LiftMove& lift) {
    return lift.after(lift.by).overlaps(context.path.box());
  });
}

/// A cat that is caught by no more than a corner slips free.
bool slipPastCorner(StepContext& context, const LiftMoves& lifts, std::optional<Vec> carrier) {
  for (Fixed by = kPixel; by <= context.tuning.corner_correction; by += kPixel)
    for (const Vec nudge : {Vec{0, -by}, Vec{0, by}, Vec{-by, 0}, Vec{by, 0}})
      if (ride(context, lifts, carrier, nudge))
        return true;
  return false;
}

bool comesNear(const LiftMove& lift, const Box& box) {
  return lift.before.bounds.grown(magnitude(lift.by.x) + 1, magnitude(lift.by.y) + 1).overlaps(box);
}

/// A place clear of every lift, and how many px away it is.
struct WayOut {
  Box box;
  int distance;
};

/// Goes px by px through lifts, but never through a tile.
std::optional<WayOut> findWayOut(const StepContext& context, Vec direction) {
  constexpr int kFurthest = (kMaxLiftWidth + 2) * kTile / kPixel;
  Box box = context.path.box();
  for (int distance = 1; distance <= kFurthest; ++distance) {
    const Ground tiles = context.tilesIn(box.grown(2 * kPixel, 2 * kPixel));
    Path path{box};
    moveX(tiles, path, direction.x * kPixel);
    moveY(tiles, path, direction.y * kPixel);
    if (path.box() == box)
      break;
    box = path.box();
    if (!overlapsAny(context.groundIn(box), box))
      return WayOut{box, distance};
  }
  return std::nullopt;
}

/// Puts a cat that must not be crushed at the nearest free place, or failing that at its
/// checkpoint. Says false if a lift is there too.
bool squeezeOut(StepContext& context) {
  const int ahead = sign(context.cat.facing);
  std::optional<WayOut> best;
  for (const Vec direction : {Vec{0, -1}, Vec{0, 1}, Vec{ahead, 0}, Vec{-ahead, 0}}) {
    const std::optional<WayOut> way = findWayOut(context, direction);
    if (way && (!best || way->distance < best->distance))
      best = way;
  }
  const Box checkpoint = context.level.catBoxIn(context.world.checkpoint);
  if (best)
    context.path = Path{best->box};
  else if (context.around.fits(checkpoint))
    context.path = Path{context.frame.convert(checkpoint)};
  else
    return false;
  context.cat.ride = {};
  context.emit(EventKind::squeeze);
  return true;
}

} // namespace

extern const Mechanic kLift{.spawn = spawnLift, .settings = kLiftSettings};

void rideLifts(StepContext& context) {
  Cat& cat = context.cat;
  const LiftMoves lifts = liftsNear(context);
  if (lifts.empty()) {
    cat.ride = cat.grounded ? Vec{} : cat.ride;
    return;
  }
  const std::optional<Vec> carrier =
      cat.grounded ? carrierOf(context.path.box(), lifts) : std::nullopt;
  if (cat.grounded)
    cat.ride = carrier.value_or(Vec{});
  if (std::none_of(lifts.begin(), lifts.end(),
                   [&](const LiftMove& lift) { return comesNear(lift, context.path.box()); }))
    return;
  if (ride(context, lifts, carrier, {}) || slipPastCorner(context, lifts, carrier))
    return;
  context.path.backTo(1);
  cat.grounded = false;
  const bool spared = context.tuning.invincible != 0 || cat.grace > 0;
  if (!spared || context.tuning.crush_escape == 0 || !squeezeOut(context))
    context.kill(Harm::crushed);
}

} // namespace pcat
