#include "sim/creatures.hpp"

#include "sim/cat/launch.hpp"

namespace pcat {
namespace {

/// The cat goes back up to where it met the creature, however far past it had fallen.
[[gnu::noinline]] void bounceFrom(StepContext& context, Fixed top) {
  Path& path = context.path;
  const Fixed rise = path.end().y - std::max(top - kCatSize, path.start().y);
  if (rise > 0)
    moveY(context.groundWithin(0, rise), path, -rise);
  bounce(context, context.tuning.bounce_speed);
}

bool isHarmful(const Actor& actor, const World& world) {
  return actor.rules->isHarmless == nullptr || !actor.rules->isHarmless(actor, world);
}

} // namespace

void hitByCreature(StepContext& context) {
  if (context.cat.grace > 0)
    context.cat.grace = std::max<std::uint8_t>(context.cat.grace, 2);
  else
    context.hurt(Harm::creature);
}

void updateActors(StepContext& context) {
  const Box cat = context.boxInLevel();
  for (const int number : context.level.awakeIndex().nearTo(cat.corner())) {
    const Actor& actor = context.level.actors()[number];
    if (gapBetween(actor.range, cat) < kAwakeDistance)
      actor.rules->update(context, number);
  }
}

void meetCreatures(StepContext& context) {
  const std::span<const int> near =
      context.level.actorIndex().nearTo(context.boxInLevel().corner());
  if (near.empty() || context.cat.form == Form::ball)
    return;
  const Path& path = context.path;
  const Box covered = context.frame.convert(path.bounds());
  std::optional<Fixed> highest;
  bool hit = false;
  for (const int number : near) {
    const Actor& actor = context.level.actors()[number];
    if (actor.isLift() || actor.kind == Tile::boss || !actor.range.overlaps(covered))
      continue;
    const Box box = context.boxOf(actor);
    if (!path.distanceTo(box))
      continue;
    const Fixed middle = context.boxOf(actor, 1).centre().y;
    if (path.boxAt(path.start()).bottom > middle) {
      hit |= isHarmful(actor, context.world);
      continue;
    }
    highest = std::min(highest.value_or(box.top), box.top);
    if (context.cat.velocity.y >= 0)
      context.emitForCrowd(EventKind::stomp, context.frame.convert(box), number);
    if (actor.rules->stomp != nullptr)
      actor.rules->stomp(context, actor);
  }
  if (highest)
    bounceFrom(context, *highest);
  else if (hit)
    hitByCreature(context);
}

} // namespace pcat
