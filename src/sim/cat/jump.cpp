#include "sim/cat/jump.hpp"

#include "sim/cat/launch.hpp"
#include "sim/cat/motion.hpp"
#include "sim/trial.hpp"

namespace pcat {
namespace {

/// A jump that the cat could make now.
struct Jump {
  EventKind kind; ///< jump, wallJump or airJump.
  Fixed speed;
  int away = 0; ///< From the wall. Midway between two walls it is 0, and the cat goes straight up.
};

/// The gap to a wall on `side` that gives a grip, or more than `reach` if there is none.
Fixed gapToWall(const Ground& ground, const Box& box, int side, Fixed reach) {
  if (ground.empty())
    return reach + 1;
  Path probe{box};
  const Sweep sweep = moveX(ground, probe, side * (reach + 1));
  return grips(sweep.walls) ? magnitude(probe.end().x - box.left) : reach + 1;
}

std::optional<Jump> availableJump(const StepContext& context) {
  const Cat& cat = context.cat;
  const Tuning& tuning = context.tuning;
  if (cat.coyote > 0)
    return Jump{EventKind::jump, tuning.jump_speed - std::min<Fixed>(cat.ride.y, 0)};

  const Fixed reach = tuning.wall_jump_reach;
  const Ground ground = context.groundWithin(reach + kPixel, reach + kPixel);
  const Fixed left = gapToWall(ground, context.path.box(), -1, reach);
  const Fixed right = gapToWall(ground, context.path.box(), 1, reach);
  if (std::min(left, right) <= reach)
    return Jump{EventKind::wallJump, tuning.wall_jump_speed, sign(right - left)};

  if (cat.airJumpsUsed < tuning.air_jumps)
    return Jump{EventKind::airJump, tuning.jump_speed};
  return std::nullopt;
}

void perform(StepContext& context, const Jump& jump) {
  Cat& cat = context.cat;
  if (jump.kind == EventKind::jump) {
    cat.velocity.x += cat.ride.x;
    cat.keepsMomentum |= cat.ride.x != 0;
  } else if (jump.kind == EventKind::wallJump) {
    cat.velocity.x = jump.away * context.tuning.wall_jump_push;
    cat.facing = static_cast<std::int8_t>(jump.away != 0 ? jump.away : cat.facing);
    cat.steeringLock = static_cast<std::uint8_t>(context.tuning.wall_jump_time);
    cat.keepsMomentum = false;
  } else {
    ++cat.airJumpsUsed;
  }
  // A jump out of a pounce keeps its speed, unless a wall has just given it another.
  cat.keepsMomentum |= cat.pounce.dashing() && jump.kind != EventKind::wallJump;
  cat.pounce.dashLeft = 0;
  takeOff(cat, jump.speed);
  cat.rising = true;
  cat.jumpBuffer = 0;
  context.emit(jump.kind, jump.away);
}

/// Whether the cat is just over a floor, and will be on it while the press is still good. The
/// player then means a jump from that floor, and not a kick off the wall beside it.
[[gnu::noinline]] bool isAboutToLand(const StepContext& context) {
  const Fixed reach = context.tuning.floor_jump_reach;
  if (reach == 0 || context.cat.velocity.y <= 0 || context.cat.jumpBuffer < 2)
    return false;
  Path probe{context.path.box()};
  if (!moveY(context.groundWithin(0, reach + 1), probe, reach))
    return false;
  Trial falling{context};
  moveCat(falling.context);
  return falling.landsWithin(context.cat.jumpBuffer - 2);
}

/// A press from an earlier tick counts only as a forgiveness, so what it does must do no harm.
/// If it would, the press is forgotten.
template <typename Act>
[[gnu::noinline]] void usePress(StepContext& context, Act act) {
  if (!context.jumpPressed() && context.tuning.forgiveness_lookahead > 0) {
    Trial acting{context};
    act(acting.context);
    moveCat(acting.context);
    Trial waiting{context};
    moveCat(waiting.context);
    if (forgivenessHarms(acting, waiting)) {
      context.cat.jumpBuffer = 0;
      return;
    }
  }
  act(context);
}

[[gnu::noinline, gnu::flatten]] void tryJump(StepContext& context) {
  if (canDropThrough(context))
    return usePress(context, dropThrough);
  const std::optional<Jump> jump = availableJump(context);
  if (!jump || wouldSlowRise(context, jump->speed))
    return;
  if (jump->kind == EventKind::jump || !isAboutToLand(context))
    usePress(context, [&](StepContext& jumper) { perform(jumper, *jump); });
}

void rememberPressAndFloor(StepContext& context) {
  Cat& cat = context.cat;
  if (context.jumpPressed())
    cat.jumpBuffer = static_cast<std::uint8_t>(context.tuning.jump_buffer_time + 1);
  if (cat.grounded) {
    cat.coyote = static_cast<std::uint8_t>(context.tuning.coyote_time + 1);
    cat.airJumpsUsed = 0;
  }
}

void countDownJump(Cat& cat) {
  if (cat.jumpBuffer > 0)
    --cat.jumpBuffer;
  if (cat.coyote > 0)
    --cat.coyote;
}

} // namespace

void updateJump(StepContext& context) {
  rememberPressAndFloor(context);
  if (context.cat.jumpBuffer > 0)
    tryJump(context);
  countDownJump(context.cat);
}

void waitToJump(StepContext& context) {
  rememberPressAndFloor(context);
  countDownJump(context.cat);
}

bool canDropThrough(const StepContext& context) {
  return context.input.down && context.cat.grounded && context.footing().materials == kPlank;
}

void dropThrough(StepContext& context) {
  Cat& cat = context.cat;
  // One sub-pixel down is enough: a plank holds only what is wholly above it.
  context.path.goTo(context.path.end() + Vec{0, 1});
  cat.velocity.y += std::max<Fixed>(cat.ride.y, 0);
  cat.grounded = false;
  cat.coyote = 0;
  cat.jumpBuffer = 0;
  context.emit(EventKind::dropThrough);
}

} // namespace pcat
