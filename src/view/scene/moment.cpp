#include "view/scene/moment.hpp"

namespace pcat::view {
namespace {

Vec between(Vec from, Vec to, double blend) {
  const auto ratio = static_cast<Fixed>(blend * kWhole);
  return {from.x + scaled(to.x - from.x, ratio), from.y + scaled(to.y - from.y, ratio)};
}

} // namespace

Cat Moment::cat() const {
  Cat cat = now.cat;
  if ((before.status == Status::dead) == (now.status == Status::dead))
    cat.position = between(before.cat.position, now.cat.position, blend);
  return cat;
}

Box Moment::boxOf(const Actor& actor) const {
  const Box from = actor.boxAt(before, before.tick, tuning);
  const Box to = actor.boxAt(now, now.tick, tuning);
  return from.moved(between(from.corner(), to.corner(), blend) - from.corner());
}

double Moment::seconds() const {
  return (before.tick + (now.tick - before.tick) * blend) / kTicksPerSecond;
}

} // namespace pcat::view
