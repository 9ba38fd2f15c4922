#include "sim/bosses/pike.hpp"

#include "view/bosses/boss_art.hpp"
#include "view/bosses/pike_figure.hpp"
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"

namespace pcat::view {
namespace pike {
namespace {

using namespace pcat::pike;

constexpr Colour kFoam = rgb(0xdff6ff);
constexpr double kUpright = -kPi / 2;

/// Where the pike is, in px from the point of the surface above its `Boss::position`.
struct Placement {
  Point middle;
  double pitch = 0; ///< Below 0, its nose is up.
  double facing = 1;
  PikePose pose;
};

Placement placeInFight(const BossScene& fight, Point middle) {
  const double seconds = fight.secondsInMove();
  const double clock = fight.scene.clock;
  const double aimed = ramp(seconds, 0, 1.0 * kAimTime / kTicksPerSecond);
  const PikePose thrashing{.swish = wave(clock, 0.22), .gape = aimed};
  const double chomp = 0.6 + 0.4 * wave(clock, 0.3);

  switch (moveOf(fight.boss)) {
  case Move::lurk:
    return {middle, 0, 1.0 * fight.boss.facing, {.swish = wave(clock, 0.6), .gape = 0.1}};
  case Move::aimBurst:
  case Move::aimStuck:
  case Move::aimLeap:
  case Move::aimPlough: // It backs down, and turns its nose up.
    return {middle + Point{0, 24 * aimed}, kUpright * aimed, 1.0 * fight.boss.facing, thrashing};
  case Move::burst:
    return {middle, kUpright, 1, {.swish = thrashing.swish, .gape = 1 - ramp(seconds, 0.3, 0.36)}};
  case Move::leap: {
    const Point arm = toPoint(fight.position() - fight.boss.target);
    const double pitch = std::atan2(-arm.x, -arm.y);
    return {middle, pitch, -1, {1 / toPixels(kLeapRadius), thrashing.swish / 2, chomp}};
  }
  case Move::plough:
    return {middle + Point{-24, -6}, -1.15, 1, {0.011, thrashing.swish, chomp}};
  case Move::stuck:
    return {
        middle, kUpright + 0.05 * wave(clock, 0.5), 1, {.swish = thrashing.swish, .dazed = true}};
  }
  return {};
}

/// What is under the surface shows dimly through the water.
void drawPike(const BossScene& fight, const Placement& placement) {
  Canvas& canvas = fight.scene.canvas;
  const auto drawFigure = [&] {
    const Canvas::Local facing(canvas, placement.middle, {placement.facing, 1});
    const Canvas::Local pitched(canvas, {}, {1, 1}, placement.pitch);
    drawPikeFigure(canvas, placement.pose);
  };
  {
    const Canvas::Cut below(canvas, {}, {1, 0});
    const Canvas::Tint murk(canvas, rgb(0x88b4e0));
    drawFigure();
  }
  const Canvas::Cut above(canvas, {1, 0}, {});
  drawFigure();
}

/// A heap of foam that churns on the surface, at x = 0.
void drawFoam(const Scene& scene, double width, double height) {
  for (int i = -2; i <= 2; ++i) {
    const double rise = cycle(scene.clock * 3 + chance(i));
    scene.canvas.circle({i * width / 5, 0}, 4.5 + wave(scene.clock, 0.3, chance(i)), kFoam);
    scene.canvas.circle({i * width / 4 * (0.5 + rise), -height * rise}, 2.6 * (1 - rise), kFoam);
  }
}

void drawWarning(const BossScene& fight, const Box& box) {
  const Scene& scene = fight.scene;
  const auto local = scene.atFeet(box, {});
  const Point size = toPoint(box.size());
  const double grown = ramp(fight.secondsInMove(), -0.1, 0.25);
  scene.canvas.gradient({-size.x / 2, -size.y * grown, size.x, size.y * grown}, faded(kCoral, 0.15),
                        faded(kCoral, 0.75));
  drawFoam(scene, size.x, size.y * 0.6);
}

/// Dots along the leap that is to come.
void drawLeapPath(const BossScene& fight) {
  const auto local = fight.scene.at(fight.boss.target);
  for (int dot = 3; dot < 14; ++dot)
    if (fight.secondsInMove() * 50 > dot)
      fight.scene.canvas.circle(toward(-kPi * dot / 16) * toPixels(kLeapRadius), 2.4, kCoral);
}

void drawStars(const Scene& scene, Point centre) {
  for (int star = 0; star < 3; ++star) {
    const Point way = toward(kTurn * (scene.clock * 0.8 + star / 3.0));
    drawStar(scene.canvas, centre + Point{15 * way.x, 4 * way.y}, 7, kGold);
  }
}

/// The last bounce sends it down, and it shoots out again in a block of ice, which stays afloat.
void drawFrozen(const BossScene& fight) {
  Canvas& canvas = fight.scene.canvas;
  const double seconds = fight.secondsSinceWon() - 0.45;
  const double flown = std::clamp(seconds / 1.2, 0.0, 1.0);
  const double bob = flown < 1 ? 0 : 14 * ringing((seconds - 1.2) / 3) + wave(fight.scene.clock, 3);
  const Point middle{150 * flown, mix(60, -34, flown) - 520 * flown * (1 - flown) + bob};
  const Canvas::Local local(canvas, middle, {1, 1}, -0.12 - 2 * kTurn * (1 - flown));
  const Rect block{-66, -25, 132, 50};
  canvas.roundedRect(block, 7, faded(kIceColour, 0.85));
  drawPikeFigure(canvas, {.bend = -0.006,
                          .swish = 1,
                          .gape = 0.8,
                          .gaze = fight.gazeFrom(fight.position() + Vec{11 * kTile, -5 * kTile})});
  canvas.roundedRect(block, 7, faded(kIceColour, 0.35));
  canvas.roundedFrame(block, 7, 1.6, kFoam);
  for (const double x : {-52.0, -44.0, 8.0})
    canvas.line({x, 14}, {x + 20, -16}, x == -44 ? 1.5 : 4, faded(kWhite, 0.4));
}

void drawBeaten(const BossScene& fight, Point middle) {
  const double seconds = fight.secondsSinceWon();
  if (fight.round.number == kRounds && seconds > 0.45)
    drawFrozen(fight);
  else if (seconds < 1)
    drawPike(fight, {middle + Point{0, 220 * seconds}, kUpright, 1, {.gape = 0.5, .dazed = true}});
}

void draw(const BossScene& fight) {
  const Scene& scene = fight.scene;
  const Vec surface{fight.position().x, surfaceOf(fight.round)};
  const Point middle = toPoint(fight.position() - surface);
  for (const Hazard& hazard : fight.hazards())
    if (hazard.danger == Danger::warning)
      drawWarning(fight, hazard.box);
  const Move move = moveOf(fight.boss);
  if (fight.boss.fighting() && move == Move::aimLeap)
    drawLeapPath(fight);

  const auto local = scene.at(surface);
  if (fight.boss.stage == RoundStage::won)
    return drawBeaten(fight, middle);
  if (fight.isNext())
    return drawPike(fight, {{0, toPixels(kDepth) + 2 * wave(scene.clock, 3)},
                            0,
                            -1,
                            {.swish = wave(scene.clock, 1.8), .gaze = {0.7, -0.7}}});
  if (!fight.boss.fighting())
    return;

  Placement placement = placeInFight(fight, middle);
  const Point gaze = fight.gazeFrom(fight.position());
  placement.pose.gaze = toward(std::atan2(gaze.y, gaze.x * placement.facing) - placement.pitch);
  if (fight.catIsDead())
    placement.pose.gape = 0.4 + 0.4 * wave(scene.clock, 0.15);
  drawPike(fight, placement);
  if (move == Move::stuck)
    drawStars(scene, middle - Point{0, toPixels(kLength) / 2 + 5});
  if (move == Move::burst || move == Move::plough) {
    const Canvas::Local wake(scene.canvas, {placement.middle.x, 0});
    drawFoam(scene, 36, 30);
  }
}

void showCue(Effect& effect, BossCue cue) {
  switch (cue) {
  case BossCue::wake:
  case BossCue::warn:
    return effect.add(ring(kFoam, 22));
  case BossCue::attack:
    effect.add(debris(ParticleShape::chip, kIceColour, 10, 3.4, 230));
    return effect.add(debris(ParticleShape::puff, kFoam, 10, 2.4, 200));
  case BossCue::hurt:
  case BossCue::beaten:
    effect.add(ring(kCream, 34), {0, -kLength / 2});
    return effect.add(sparks(kGold, 14, 170), {0, -kLength / 2});
  }
}

} // namespace
} // namespace pike

const BossArt kPikeArt{.draw = pike::draw, .showCue = pike::showCue};

} // namespace pcat::view
