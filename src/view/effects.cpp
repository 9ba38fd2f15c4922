// Which particles go with what.
#include "view/emblems.hpp"
#include "view/scene/outline.hpp"
#include "view/scene/particles.hpp"

namespace pcat::view {
namespace {

constexpr Vec kToFeet{0, kCatSize / 2 - kPixel};
constexpr Colour kDust = faded(kCream, 0.8);

Burst ring(Colour colour, double radius) {
  return {.speck = Speck::ring, .colour = colour, .size = radius, .life = 0.35};
}

Burst sparks(Colour colour, int count, double speed) {
  return {Speck::spark, colour, count, 3.2, 0.55, speed};
}

Burst dust(int count, double speed, double angle, double fan) {
  return {Speck::puff, kDust, count, 2.4, 0.38, speed, angle, fan, -40, 7};
}

Burst debris(Speck speck, Colour colour, int count, double size, double speed) {
  return {speck, colour, count, size, 0.6, speed, -kPi / 2, 2.6, 520, 1.5};
}

void addLanding(Particles& particles, const Event& event, Theme theme) {
  const double speed = toPixels(event.value) * kTicksPerSecond;
  if (speed < 90)
    return;
  const int count = speed < 280 ? 2 : 4;
  for (const double angle : {-0.2, kPi + 0.2})
    particles.add(event.at + kToFeet, dust(count, std::min(110.0, 30 + speed / 5), angle, 0.5));
  // Each world's floor throws up something of its own: grass, snow or rain water.
  if (theme == Theme::garden)
    particles.add(event.at + kToFeet, debris(Speck::chip, paletteOf(theme).band, count, 1.3, 110));
  else if (theme == Theme::pond || theme == Theme::chimneys)
    particles.add(event.at + kToFeet, debris(Speck::puff, rgb(0xe4f6ff), 2 * count, 1.1, 130));
}

void addCelebration(Particles& particles, Vec at, const Options& options) {
  particles.add(at, ring(kGold, 34));
  particles.add(at, {Speck::heart, kCoral, 6, 4.5, 1.6, 90, -kPi / 2, 2.4, -30, 3});
  if (options.reducedMotion)
    return;
  particles.add(at, sparks(kCream, 12, 220));
  for (const Colour colour : kDropColours)
    particles.add(at, {Speck::chip, colour, 12, 2.2, 2.6, 340, -kPi / 2, 1.9, 130, 2.8});
}

void addMovementEffect(Particles& particles, const Event& event, const Level& level) {
  const Vec at = event.at;
  switch (event.kind) {
  case EventKind::jump:
    return particles.add(at + kToFeet, dust(5, 50, -kPi / 2, 3.4));
  case EventKind::wallJump:
    return particles.add(at - Vec{event.value * kCatSize / 2, 0},
                         dust(5, 60, event.value > 0 ? 0 : kPi, 3));
  case EventKind::airJump:
    return particles.add(at + kToFeet, ring(kCream, 9));
  case EventKind::land:
    return addLanding(particles, event, level.info().theme);
  case EventKind::headBump:
    return particles.add(at - kToFeet, dust(3, 45, kPi / 2, 3));
  case EventKind::rubberBounce:
    particles.add(at, ring(kRubberColour, 14));
    return particles.add(at, sparks(kCream, 4, 90));
  case EventKind::flap:
    return particles.add(at, {Speck::chip, kWhite, 2, 1.8, 0.6, 50, 2.2, 1.2, 60, 4});
  case EventKind::launch:
    return particles.add(at, ring(kCream, 16));
  case EventKind::ballBounce:
    return particles.add(at, sparks(kCream, 4, 100));
  case EventKind::spring:
    return particles.add(at, dust(6, 110, -kPi / 2, 1.6));
  case EventKind::stomp:
    return particles.add(at, sparks(kGold, 6, 120));
  default:
    return;
  }
}

} // namespace

void addEffect(Particles& particles, const Event& event, const Level& level,
               const Options& options) {
  const Vec at = event.at;
  switch (event.kind) {
  case EventKind::pop:
    particles.add(at, ring(kDropColours[event.value], 18));
    return particles.add(
        at, {Speck::puff, kDropColours[event.value], 12, 2.4, 0.6, 150, 0, kTurn, 260, 3});
  case EventKind::transform:
  case EventKind::respawn:
    particles.add(at, ring(kCream, 18));
    return particles.add(at, sparks(kCream, 7, 110));
  case EventKind::crack:
    return particles.add(at, debris(Speck::chip, kCrumbleColour, 3, 1, 70));
  case EventKind::crumble:
    return particles.add(at, debris(Speck::chip, kCrumbleColour, 7, 3.4, 70));
  case EventKind::fish:
    particles.add(at, ring(kFishColour, 18));
    particles.add(at, debris(Speck::puff, kIceColour, 7, 1.4, 140));
    return particles.add(at, sparks(kGold, 8, 130));
  case EventKind::checkpoint:
    return particles.add(at - Vec{0, kTile}, sparks(kGold, 10, 120));
  case EventKind::score:
    return particles.add(at, sparks(kGold, 4, 90));
  case EventKind::death:
    particles.add(at, ring(kCoral, 24));
    return particles.add(at, {Speck::puff, kCream, 10, 3.2, 0.5, 170});
  case EventKind::win:
    return addCelebration(particles, at, options);
  default:
    return addMovementEffect(particles, event, level);
  }
}

void addTrail(Particles& particles, const Cat& cat, const Level& level) {
  const bool quick = toPixels(magnitude(cat.velocity.x)) * kTicksPerSecond > 100;
  const double behind = cat.velocity.x > 0 ? kPi + 0.5 : -0.5;
  if (cat.form == Form::ball && !cat.aiming()) {
    particles.add(cat.centre(), {Speck::puff, faded(kCream, 0.4), 1, 5, 0.3});
  } else if (cat.wallSliding()) {
    particles.add(cat.centre() + Vec{cat.wall * 6 * kPixel, -3 * kPixel}, dust(1, 14, -kPi / 2, 1));
  } else if (cat.grounded && quick) {
    const auto sink = static_cast<Fixed>(seatOf(level, cat.box()).sink * kPixel);
    const Vec heel = cat.centre() + kToFeet + Vec{-sign(cat.velocity.x) * 4 * kPixel, sink};
    particles.add(heel, cat.keepsMomentum
                            ? Burst{Speck::spark, kWhite, 1, 2, 0.35, 50, behind, 0.8}
                            : Burst{Speck::puff, kDust, 1, 1.5, 0.3, 28, behind, 0.8});
  }
}

} // namespace pcat::view
