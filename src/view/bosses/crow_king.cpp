// How the king of the crows acts out each move, and what his attacks look like.
#include "sim/bosses/crow_king.hpp"

#include "view/bosses/boss_art.hpp"
#include "view/bosses/crow_king_figure.hpp"
#include "view/canvas/motion.hpp"

namespace pcat::view {
namespace crow_king {
namespace {

using namespace pcat::crow_king;

constexpr double secondsOf(Tick ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

/// He is drawn larger than the box that hurts, so that a near miss is a miss.
constexpr double kSize = 1.25;

/// Where the crown comes to rest when it falls off, from the centre of the king on his perch.
constexpr Point kFallenCrown{-20, 11};

/// Draws him `offset` from his place, with his eye on the cat. He laughs when it loses a life.
void drawPosed(const BossScene& fight, Pose pose, double facing, Point offset = {},
               double angle = 0) {
  const Scene& scene = fight.scene;
  pose.gaze = fight.gazeFrom(fight.position());
  pose.gaze.x *= facing;
  if (fight.catIsDead())
    pose.beak = 0.7 + 0.3 * wave(scene.clock, 0.12);
  const auto local = scene.at(fight.position());
  const Canvas::Local posed(scene.canvas, offset + Point{0, -3}, Point{facing, 1} * kSize, angle);
  drawKing(scene.canvas, pose);
}

double facingCat(const BossScene& fight) { return fight.gazeFrom(fight.position()).x < 0 ? -1 : 1; }

void drawHunting(const BossScene& fight) {
  const double seconds = fight.secondsInMove();
  const double flap = wave(fight.scene.clock, 0.4);
  if (seconds < secondsOf(kAimsAt)) {
    // He cannot hurt on his way round, so he is seen to pass high over the cat.
    const double arch = std::sin(kPi * seconds / secondsOf(kAimsAt));
    return drawPosed(fight, {.wings = flap}, arch > 0.5 ? 1 : facingCat(fight), {0, -26 * arch});
  }
  const double windUp = ramp(seconds, secondsOf(kAimsAt), secondsOf(kStrikesAt) - 0.2);
  if (seconds < secondsOf(kStrikesAt))
    return drawPosed(fight, {.wings = mix(flap, 1, windUp), .beak = windUp, .anger = 1}, -1,
                     {6 * windUp + windUp * wave(seconds, 0.07), 0}, 0.35 * windUp);
  if (swoops(fight.round, fight.boss))
    return drawPosed(fight, {.wings = 0.22, .beak = 0.3, .anger = 1, .diving = true}, -1);
  const double recovery = ramp(seconds - secondsOf(kStrikesAt), 0.2, 0.6);
  drawPosed(fight, {.wings = mix(-1, flap, recovery), .anger = 1}, -1, {}, -0.4 * (1 - recovery));
}

/// He pants, and his crown has slipped off: nothing sharp is left on top of him.
void drawSitting(const BossScene& fight) {
  Canvas& canvas = fight.scene.canvas;
  const double breath = wave(fight.scene.clock, 0.5);
  drawPosed(fight, {.wings = -0.15, .beak = 0.6 + 0.3 * breath, .anger = -1, .crowned = false},
            facingCat(fight), {0, 1 + 0.7 * breath});
  const auto local = fight.scene.at(fight.position());
  drawCrown(canvas, kFallenCrown, -0.35);
  const Point tip{0, -38 + 2 * breath};
  canvas.polygon({tip, tip + Point{-5, -6}, tip + Point{5, -6}}, kCream);
}

void drawDefeat(const BossScene& fight) {
  Canvas& canvas = fight.scene.canvas;
  const double seconds = fight.secondsSinceWon();
  if (fight.round.number < kRounds) { // He tumbles, and flees.
    if (seconds < 2)
      drawPosed(fight, {.wings = wave(seconds, 0.16), .beak = 1, .anger = -1}, 1,
                Point{170, -130} * (seconds * seconds), kTurn * ramp(seconds, 0, 0.6));
    return;
  }
  const auto local = fight.scene.at(fight.position());
  const double facing = facingCat(fight);
  const double flight = std::min(seconds, 1.0);
  {
    const Canvas::Local turned(canvas, {0, -6}, Point{facing, 1} * 1.5);
    drawPluckedKing(canvas, {1, fight.gazeFrom(fight.position()).y}, fight.scene.clock);
  }
  // The crown comes down on him again.
  drawCrown(canvas, {4 * facing, -26 - 300 * flight * (1 - flight)},
            (3 * kTurn - 0.4) * flight * facing);
  for (int feather = 0; feather < 26 && seconds < 1.5; ++feather) {
    const double reach = (30 + 70 * chance(feather)) * (1 - std::exp(-5 * seconds));
    const double sway = wave(seconds, 1.1, chance(feather, 1));
    canvas.ellipse(toward(feather * 2.4) * reach + Point{6 * sway, 30 * seconds}, {6, 1.9},
                   faded(kPlumage, 3 - 2 * seconds), sway * 0.6);
  }
}

/// Arrows run along the lane, the way that he will come.
void drawLane(const Scene& scene, const Box& lane) {
  const auto local = scene.at(lane.corner());
  const Point size = toPoint(lane.size());
  scene.canvas.rect({0, 0, size.x, size.y}, faded(kCoral, 0.35));
  for (int arrow = 1; arrow * 20 < size.x; ++arrow) {
    const double x = 20 * (arrow - cycle(scene.clock * 4));
    scene.canvas.stroke({{x + 5, 2.5}, {x, size.y / 2}, {x + 5, size.y - 2.5}}, 1.8, kCream);
  }
}

void drawQuillTarget(const BossScene& fight, Vec target) {
  Canvas& canvas = fight.scene.canvas;
  const auto local = fight.scene.at(target);
  canvas.stroke({{}, toPoint(fight.position() - target)}, 1.6, faded(darker(kCoral, 0.3), 0.7));
  const double radius =
      mix(11, 6, ramp(fight.secondsInMove(), secondsOf(kAimsAt), secondsOf(kStrikesAt)));
  canvas.ring({}, radius, 3.2, kCream);
  canvas.ring({}, radius, 1.8, kCoral);
}

/// A dark mass, with a front of beaks, wings and eyes.
void drawFlock(const Scene& scene, const Box& flock) {
  Canvas& canvas = scene.canvas;
  const Box view = scene.projection.visible();
  if (flock.right + kTile < view.left)
    return;
  const auto local = scene.at(Vec{flock.right, 0});
  const double top = toPixels(view.top);
  const double bottom = toPixels(view.bottom);
  const double depth = toPixels(flock.right - flock.left);
  canvas.rect({-depth, top, depth - 24, bottom - top}, darker(kPlumage, 0.5));
  for (int rank = 2; rank >= 0; --rank)
    for (int row = static_cast<int>(top / 17) - 1; row * 17 < bottom + 17; ++row) {
      const double luck = chance(row, rank);
      const double flap = wave(scene.clock, 0.3, luck * 5);
      const Colour colour = darker(kPlumage, 0.2 * rank);
      const Canvas::Local bird(
          canvas, {-9 - rank * 15 + 4 * wave(scene.clock, 1.1, luck * 9), row * 17.0 + rank * 8},
          1);
      canvas.polygon({{2, 0}, {-9, -15 * flap}, {-12, 0}}, colour);
      canvas.polygon({{6, -2}, {-2, -6}, {-24, -3}, {-24, 5}, {0, 6}, {6, 2}}, colour);
      canvas.triangle({5, -2.5}, {12, 0.5}, {5, 2}, darker(rgb(0xffa53d), 0.3 * rank));
      canvas.rect({0.5, -2.6, 2.4, 1.8}, kCoral);
    }
}

void drawHazard(const BossScene& fight, const Hazard& hazard) {
  switch (static_cast<Part>(hazard.look)) {
  case Part::body:
    return; // It is drawn in its pose.
  case Part::swoopLane:
    return drawLane(fight.scene, hazard.box);
  case Part::quill: {
    const Point way =
        toPoint((hazard.danger == Danger::warning ? fight.boss.target : hazard.box.centre()) -
                fight.position());
    const auto local = fight.scene.at(hazard.box.centre());
    return drawQuill(fight.scene.canvas, {}, std::atan2(way.y, way.x));
  }
  case Part::quillTarget:
    return drawQuillTarget(fight, hazard.box.centre());
  case Part::flock:
    return drawFlock(fight.scene, hazard.box);
  }
}

void draw(const BossScene& fight) {
  if (fight.boss.stage == RoundStage::won)
    return drawDefeat(fight);
  if (fight.isNext())
    return drawPosed(fight, {}, facingCat(fight), {0, -4});
  if (!fight.boss.fighting())
    return;
  for (const Hazard& hazard : fight.hazards())
    drawHazard(fight, hazard);
  switch (static_cast<Move>(fight.boss.move)) {
  case Move::hunt:
    return drawHunting(fight);
  case Move::land: {
    const double arch = std::sin(kPi * fight.secondsInMove() / secondsOf(kLandingTicks));
    return drawPosed(fight, {.wings = wave(fight.scene.clock, 0.18), .beak = 1, .anger = -1},
                     facingCat(fight), {0, -22 * arch});
  }
  case Move::sit:
    return drawSitting(fight);
  }
}

void showCue(Effect& effect, BossCue cue) {
  switch (cue) {
  case BossCue::wake:
    effect.add(ring(kCream, 60));
    return effect.add(debris(ParticleShape::chip, kPlumage, 10, 3, 150));
  case BossCue::warn:
    return effect.add(ring(kCoral, 34));
  case BossCue::attack:
    return effect.add(debris(ParticleShape::chip, kPlumage, 5, 3, 110));
  case BossCue::hurt:
    effect.add(sparks(kGold, 10, 170));
    return effect.add(debris(ParticleShape::chip, kPlumage, 14, 3.4, 190));
  case BossCue::beaten:
    effect.add(ring(kGold, 90));
    return effect.add(sparks(kGold, 24, 260));
  }
}

} // namespace
} // namespace crow_king

const BossArt kCrowKingArt{.draw = crow_king::draw, .showCue = crow_king::showCue};

} // namespace pcat::view
