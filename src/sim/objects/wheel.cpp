#include "sim/objects/wheel.hpp"

#include "sim/objects/timetable.hpp"

#include <array>

namespace pcat {
namespace {

constexpr int kDegrees = 360;

/// The direction after `part` of a turn that takes `whole`. Sines are slow, so it is read from
/// between those of two whole degrees.
Vec directionAfter(Fixed part, Fixed whole) {
  static const auto kDirections = [] {
    std::array<Vec, kDegrees + 1> directions{};
    for (int degree = 0; degree <= kDegrees; ++degree)
      directions[degree] = directionAt(degree % kDegrees * 100);
    return directions;
  }();
  const auto degree = static_cast<std::size_t>(part * kDegrees / whole);
  const Vec step = kDirections[degree + 1] - kDirections[degree];
  return kDirections[degree] + step * (part * kDegrees % whole) / whole;
}

} // namespace

Wheel::Wheel(const Actor& actor, Fixed usualSpeed, const Tuning& tuning) {
  const Fixed circumference = magnitude(actor.radius) * 710 / 113; // Twice pi.
  period =
      static_cast<Tick>(std::max<Fixed>(circumference / speedOf(actor, usualSpeed, tuning), 1));
}

Box Wheel::boxAt(const Actor& actor, Tick tick) const {
  const auto [cosine, minusSine] = directionAfter(tick % period, period);
  return actor.home.moved(
      Vec{-minusSine * magnitude(actor.radius), (kUnit - cosine) * actor.radius} / kUnit);
}

void addOnTrackOrWheel(const LevelMap& map, CellPos cell, Actor actor, LevelObjects& objects) {
  actor.radius = map.number(cell, kRadiusSetting).value_or(0) * kTile;
  if (actor.radius == 0)
    return objects.addActor(cell, std::move(actor));
  if (actor.travel != Vec{})
    throw LevelError(cell, "this has both a radius and a track: take one of them away");

  const Fixed reach = magnitude(actor.radius);
  actor.range = actor.home.moved({0, actor.radius}).grown(reach, reach);
  if (actor.kind == Tile::lift && actor.range.overlaps(map.start().box()))
    throw LevelError(cell, "this wheel could begin inside the cat: move one of them");
  const Fixed arms = map.number(cell, kArmsSetting).value_or(1);
  for (Fixed arm = 0; arm < arms; ++arm) {
    objects.addActor(cell, actor);
    actor.phase += kWhole / arms;
  }
}

} // namespace pcat
