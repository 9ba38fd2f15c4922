#include "sim/zones/water.hpp"

#include "sim/cat/jump.hpp"
#include "sim/cat/launch.hpp"

namespace pcat {
namespace {

/// Whether the cat's head is out of the water, or nearly.
bool isAtSurface(const StepContext& context) {
  constexpr Fixed kNearly = 4 * kPixel;
  const Box box = context.boxInLevel();
  bool air = false;
  forEachCell(context.level, {box.left, box.top - kNearly, box.right, box.top - kNearly + 1},
              [&](CellPos at, const Cell& cell) {
                const bool open =
                    kindOf(cell.tile).role != Role::solid || cell.tile == Tile::oneWay;
                air |= open && context.level.zone(at) != Zone::water;
              });
  return air;
}

void stroke(StepContext& context, bool atSurface) {
  const Fixed speed = atSurface ? context.tuning.jump_speed : context.tuning.swim_stroke_speed;
  if (-context.cat.velocity.y > speed)
    return;
  takeOff(context.cat, speed);
  context.cat.rising = atSurface;
  context.emit(atSurface ? EventKind::jump : EventKind::swim);
}

} // namespace

void steerSwimmer(StepContext& context) {
  Cat& cat = context.cat;
  const Tuning& tuning = context.tuning;
  const int direction = context.input.direction();
  if (direction != 0)
    cat.facing = static_cast<std::int8_t>(direction);
  cat.keepsMomentum = false;
  cat.coyote = cat.jumpBuffer = cat.steeringLock = cat.airJumpsUsed = 0;

  // The water brakes whatever is faster than swimming, but lets a jump from the surface go.
  const bool atSurface = isAtSurface(context);
  const Fixed fastestRise = atSurface ? kSpeedLimit : tuning.swim_stroke_speed;
  const Fixed vy = cat.velocity.y;
  const Fixed wanted = std::clamp(vy + context.gravity, -fastestRise, tuning.sink_speed);
  cat.velocity = {approach(cat.velocity.x, direction * tuning.swim_speed, tuning.water_drag),
                  approach(vy, wanted, context.gravity + tuning.water_drag)};

  if (!context.jumpPressed())
    return;
  if (canDropThrough(context))
    dropThrough(context);
  else
    stroke(context, atSurface);
}

} // namespace pcat
