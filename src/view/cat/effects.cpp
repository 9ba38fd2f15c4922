#include "view/cat/effects.hpp"

#include "view/cat/figure.hpp"
#include "view/scene/outline.hpp"
#include "view/themes/theme.hpp"

namespace pcat::view {
namespace {

constexpr Vec kToFeet{0, kCatSize / 2 - kPixel};

} // namespace

void showJump(Effect& effect) {
  effect.catSquash = kJumpSquash;
  effect.add(dust(5, 50, -kPi / 2, 3.4), kToFeet);
}

void showWallJump(Effect& effect) {
  const Fixed direction = effect.event.value;
  effect.catSquash = kJumpSquash;
  effect.add(dust(5, 60, direction > 0 ? 0 : kPi, 3), {-direction * kCatSize / 2, 0});
}

void showAirJump(Effect& effect) {
  effect.catSquash = kJumpSquash;
  effect.add(ring(kCream, 9), kToFeet);
}

void showLanding(Effect& effect) {
  const double speed = toPixels(effect.event.value) * kTicksPerSecond;
  effect.catSquash = std::min(0.45, speed / 900);
  if (speed < 90)
    return;
  const int times = speed < 280 ? 1 : 2;
  for (const double angle : {-0.2, kPi + 0.2})
    effect.add(dust(2 * times, std::min(110.0, 30 + speed / 5), angle, 0.5), kToFeet);
  if (std::optional<Burst> spray = artOf(effect.level.info().theme).landingSpray) {
    spray->count *= times;
    effect.add(*spray, kToFeet);
  }
}

void showHeadBump(Effect& effect) {
  effect.catSquash = 0.2;
  effect.add(dust(3, 45, kPi / 2, 3), -kToFeet);
}

void showRubberBounce(Effect& effect) {
  effect.catSquash = kJumpSquash;
  effect.add(ring(kRubberColour, 14));
  effect.add(sparks(kCream, 4, 90));
}

void showFlap(Effect& effect) {
  effect.add({ParticleShape::chip, kWhite, 2, 1.8, 0.6, 50, 2.2, 1.2, 60, 4});
}

void showLaunch(Effect& effect) { effect.add(ring(kCream, 16)); }

void showBallBounce(Effect& effect) {
  effect.catSquash = 0.2;
  effect.add(sparks(kCream, 4, 100));
}

void showSqueeze(Effect& effect) {
  effect.catSquash = -0.5;
  effect.add(dust(6, 70, 0, kTurn));
}

void showDeath(Effect& effect) {
  effect.add(ring(kCoral, 24));
  effect.add({ParticleShape::puff, kCream, 10, 3.2, 0.5, 170});
}

void showNewCat(Effect& effect) {
  effect.add(ring(kCream, 18));
  effect.add(sparks(kCream, 7, 110));
}

void addTrail(Particles& particles, const Cat& cat, const Level& level) {
  const bool quick = toPixels(magnitude(cat.velocity.x)) * kTicksPerSecond > 100;
  const double behind = cat.velocity.x > 0 ? kPi + 0.5 : -0.5;
  if (cat.form == Form::ball && !cat.aiming()) {
    particles.add(cat.centre(), {ParticleShape::puff, faded(kCream, 0.4), 1, 5, 0.3});
  } else if (cat.wallSliding()) {
    particles.add(cat.centre(), dust(1, 14, -kPi / 2, 1), {cat.wall * 6 * kPixel, -3 * kPixel},
                  cat.frame());
  } else if (cat.grounded && quick) {
    const auto sink =
        static_cast<Fixed>(slopeContactOf(level, cat.box(), cat.frame()).sink * kPixel);
    const Vec heel = kToFeet + Vec{-sign(cat.velocity.x) * 4 * kPixel, sink};
    particles.add(cat.centre(),
                  cat.keepsMomentum
                      ? Burst{ParticleShape::spark, kWhite, 1, 2, 0.35, 50, behind, 0.8}
                      : Burst{ParticleShape::puff, kDust, 1, 1.5, 0.3, 28, behind, 0.8},
                  heel, cat.frame());
  }
}

} // namespace pcat::view
