#include "sim/actor.hpp"

namespace pcat {
namespace {

constexpr Fixed kTurnAround = kTicksPerSecond / 4;

/// There and back at a steady speed, with a rest at each end.
struct Shuttle {
  Fixed length;
  Fixed speed;
  Fixed rest;

  Fixed oneWay() const { return std::max<Fixed>(rest + (length + speed - 1) / speed, 1); }

  Fixed distanceAt(Fixed tick) const {
    const Fixed half = oneWay();
    const Fixed phase = tick % (2 * half);
    const Fixed gone =
        std::clamp<Fixed>((phase - (phase < half ? 0 : half) - rest) * speed, 0, length);
    return phase < half ? gone : length - gone;
  }
};

Shuttle shuttleOf(const Actor& actor, const Tuning& tuning) {
  const Fixed length = magnitude(actor.travel.x + actor.travel.y);
  if (actor.isLift())
    return {length, tuning.lift_speed, tuning.lift_wait_time};
  return {length, actor.kind == Tile::crow ? tuning.crow_speed : tuning.vacuum_speed, kTurnAround};
}

/// A frog sits for one beat, and spends the next on a parabola.
Fixed leapAt(Fixed tick, const Tuning& tuning) {
  const Fixed beat = tuning.frog_time;
  const Fixed aloft = std::max<Fixed>(tick % (2 * beat) - beat, 0);
  return 4 * tuning.frog_leap * aloft * (beat - aloft) / (beat * beat);
}

Fixed dipAt(const std::vector<std::int16_t>& dips, Fixed distance) {
  const auto px = static_cast<std::size_t>(distance / kPixel);
  const Fixed next = dips[std::min(px + 1, dips.size() - 1)];
  return (dips[px] * kPixel + (next - dips[px]) * (distance % kPixel)) / 2;
}

} // namespace

Box Actor::boxAt(Tick tick, const Tuning& tuning) const {
  if (kind == Tile::frog)
    return home.moved({0, -leapAt(tick + headStart * tuning.frog_time, tuning)});
  const Shuttle shuttle = shuttleOf(*this, tuning);
  if (kind == Tile::vacuum) {
    const Fixed distance = shuttle.distanceAt(tick + shuttle.rest + headStart / shuttle.speed);
    return home.moved({sign(travel.x) * distance, dipAt(dips, distance)});
  }
  return home.moved(Vec{sign(travel.x), sign(travel.y)} * shuttle.distanceAt(tick));
}

Tick Actor::period(const Tuning& tuning) const {
  return static_cast<Tick>(
      2 * (kind == Tile::frog ? tuning.frog_time : shuttleOf(*this, tuning).oneWay()));
}

} // namespace pcat
