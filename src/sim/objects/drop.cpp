#include "sim/objects/drop.hpp"

#include "sim/mechanic.hpp"

namespace pcat {
namespace {

/// The distance between centres at which ball and drop meet.
Fixed hitDistance(const Tuning& tuning) {
  return scaled(kCatSize / 2 + tuning.drop_radius, tuning.hit_scale);
}

/// Calls `visit(cell, offset)`, in reading order, for each drop that may be within `reach` of the
/// ball's centre. `offset` leads from the drop's centre to the ball's.
template <typename Visit>
void forEachDrop(const StepContext& context, Fixed reach, Visit visit) {
  const Vec centre = context.boxInLevel().centre();
  const Box area = Box{centre.x, centre.y, centre.x, centre.y}.grown(reach + 1, reach + 1);
  forEachCell(context.level, area, [&](CellPos at, const Cell& cell) {
    if (isDrop(cell.tile) && !context.world.taken[context.level.itemAt(at)])
      visit(at, context.frame.convert(centre - at.box().centre()));
  });
}

void pop(StepContext& context, CellPos at) {
  const std::int8_t colour = kindOf(context.level.tile(at)).colour;
  context.changeWorld([&](World& world) {
    world.taken.set(context.level.itemAt(at));
    --world.dropsLeft[colour];
  });
  context.emit(EventKind::pop, at.box(), colour);
  if (context.world.dropsLeft[colour] == 0)
    context.emit(EventKind::gateOpen, colour);
}

void spawnDrop(const LevelMap&, CellPos cell, LevelObjects& objects) {
  objects.drops.push_back(cell);
}

} // namespace

extern const Mechanic kDrop{.spawn = spawnDrop};

Vec shortOfDrops(const StepContext& context, Vec move) {
  const Fixed distance = hitDistance(context.tuning);
  const Fixed length = dot(move, move);
  Fixed part = length; // Of the move, where `length` is all of it.
  forEachDrop(context, distance + magnitude(move.x) + magnitude(move.y), [&](CellPos, Vec offset) {
    const Fixed nearest = -dot(offset, move);
    if (nearest <= 0 || nearest >= part)
      return;
    const Vec miss = offset + move * nearest / length;
    if (dot(miss, miss) <= distance * distance)
      part = nearest;
  });
  return part == length ? move : move * part / length;
}

bool popDrops(StepContext& context) {
  Cat& cat = context.cat;
  const Fixed distance = hitDistance(context.tuning);
  const Fixed policy = context.tuning.hit_policy;
  int hits = 0;
  Vec away{};
  forEachDrop(context, distance, [&](CellPos at, Vec offset) {
    if (dot(offset, offset) > distance * distance)
      return;
    if (policy == kMeanHit)
      away = away + directionOf(offset);
    else if (policy == kLastHit || hits == 0)
      away = offset;
    ++hits;
    pop(context, at);
  });
  // Dead centre, or evenly between two drops, there is no outward line: the ball goes back.
  if (hits > 0)
    cat.heading = away == Vec{} ? -cat.heading : directionOf(away);
  return hits > 0;
}

} // namespace pcat
