// The Moon hangs behind the play and keeps ahead of the cat, until it comes to rest at its cell.
#include "sim/bosses/moon_face.hpp"

#include "view/bosses/boss_art.hpp"
#include "view/bosses/moon_face_figure.hpp"
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"
#include "view/zones/gravity.hpp"

namespace pcat::view {
namespace moon {
namespace {

using namespace pcat::moon;

constexpr Colour kShadow = rgb(0x1c1238);
constexpr Colour kViolet = rgb(0xd9c2ff);
constexpr double kRollSeconds = 0.3;
constexpr double kRockSeconds = 1.0 * kRockTicks / kTicksPerSecond;

/// For this long after a pat on the nose it reels, on its way to the next round.
constexpr double kReelSeconds = 1.3;

const Round* roundNumbered(const Scene& scene, int number) {
  const auto rounds = scene.level.rounds();
  const auto found = std::ranges::find_if(rounds, [&](const Round& round) {
    return round.kind == BossKind::moon && round.number == number;
  });
  return found != rounds.end() ? &*found : nullptr;
}

/// There is one Moon for all the rounds, so only one of them draws it.
bool hasTheMoon(const BossScene& fight) {
  if (fight.boss.stage == RoundStage::won)
    return roundNumbered(fight.scene, fight.round.number + 1) == nullptr;
  return fight.boss.fighting() || fight.isNext();
}

/// From 0 to 1 over the rocking that comes before a turn.
double windUpOf(const BossScene& fight) {
  const double beat = 1.0 * beatOf(fight.round) / kTicksPerSecond;
  const double rocked = fight.secondsInMove() - (beat - kRockSeconds);
  return fight.boss.fighting() ? std::clamp(rocked / kRockSeconds, 0.0, 1.0) : 0;
}

struct MoonPose {
  Point centre; ///< On screen.
  double angle = 0;
  double squash = 0;
  MoonFace face{};
};

MoonPose watchingPose(const BossScene& fight) {
  const Scene& scene = fight.scene;
  Vec centre = fight.boss.position;
  if (fight.boss.stage != RoundStage::won)
    centre.x = std::min(centre.x, std::max(scene.projection.visible().centre().x + 7 * kTile,
                                           fight.round.arena.left + 6 * kTile));
  const double temper = (fight.round.number - 1.0) / (kRounds - 1);
  return {.centre = scene.projection.toScreen(centre),
          .face = {.gaze = fight.gazeFrom(centre),
                   .awake = mix(0.5, 0.85, temper),
                   .frown = temper,
                   .smile = -0.2 - 0.4 * temper,
                   .shade = fight.round.number == kRounds ? 1.0 : 0.0,
                   .swing = wave(scene.clock, 2.6)}};
}

/// It holds its breath and leans back, and then rolls over with a gasp.
void rockAndRoll(const BossScene& fight, MoonPose& pose) {
  const bool turned = fight.scene.moment.now.gravityTurned;
  const bool wasTurning =
      turned ||
      fight.scene.recent.since(EventKind::boss, bossEventValue(BossKind::moon, BossCue::attack)) <
          2 * kRollSeconds;
  const double rolling = wasTurning ? 1 - ramp(fight.secondsInMove(), 0, kRollSeconds) : 0;
  const double windUp = windUpOf(fight);
  constexpr double kLean = 0.5;
  const double upright = turned ? kPi : 0;
  pose.angle = upright - kLean * ramp(windUp, 0, 1);
  if (!fight.scene.options.reducedMotion)
    pose.angle -= (kPi + kLean) * rolling;
  pose.face.gaze = pose.face.gaze * (turned ? -1 : 1);
  pose.face.puff = ramp(windUp, 0, 0.6);
  pose.face.awake *= 1 - ramp(windUp, 0.3, 0.7);
  pose.face.gape = 0.7 * rolling;
}

void startle(double sincePat, MoonPose& pose) {
  const double shock = 1 - ramp(sincePat, 0.5, kReelSeconds);
  pose.squash = 0.2 * ringing(sincePat / 2);
  pose.face.awake = mix(pose.face.awake, 1, shock);
  pose.face.frown *= 1 - shock;
  pose.face.gape = std::max(pose.face.gape, 0.5 * shock);
  pose.face.gaze = pose.face.gaze * (1 - shock);
}

/// It starts, yawns hugely, and drifts after the cat, asleep. It is asleep by the time of the goal.
void fallAsleep(const BossScene& fight, MoonPose& pose) {
  const bool atGoal = fight.scene.moment.now.status == Status::won;
  const double since = fight.secondsSinceWon();
  const double calm = atGoal ? 1 : ramp(since, 0.4, 0.9);
  pose.centre.x += 224 * fight.scene.projection.scale() * ramp(since, 0.2, 2.2);
  pose.face.awake = 1 - calm;
  pose.face.frown = 0;
  pose.face.smile = 1;
  pose.face.shade *= 1 - ramp(since, 0, 0.8);
  pose.face.gape = mix(0.4, 1, calm) * (atGoal ? 0 : 1 - ramp(since, 1.2, 1.6));
  pose.squash = 0.2 * ringing(since / 2) + 0.015 * wave(fight.scene.clock, 3);
  pose.angle = 0.2 * ramp(since, 1.4, 2.4);
}

MoonPose poseOf(const BossScene& fight) {
  const Scene& scene = fight.scene;
  MoonPose pose = watchingPose(fight);
  const Round* before = roundNumbered(scene, fight.round.number - 1);
  if (fight.boss.stage == RoundStage::won) {
    fallAsleep(fight, pose);
    return pose;
  }
  if (fight.boss.fighting())
    rockAndRoll(fight, pose);
  else if (before == nullptr)
    pose.face = {.smile = 0.3, .gape = 0.22 + 0.1 * wave(scene.clock, 3), .swing = pose.face.swing};
  if (fight.catIsDead())
    pose.face.smile = 0.9;
  if (before != nullptr) {
    const BossScene last{scene, *before, scene.moment.now.state<Boss>(before->state)};
    pose.centre = mix(scene.projection.toScreen(last.boss.position), pose.centre,
                      ramp(last.secondsSinceWon(), 0.25, kReelSeconds));
    startle(last.secondsSinceWon(), pose);
  }
  return pose;
}

/// A halo of stars spreads from the sleeping Moon.
void drawHalo(const BossScene& fight) {
  constexpr int kStars = 16;
  const double spread = ramp(fight.secondsSinceWon(), 0, 1.6);
  for (int star = 0; star < kStars; ++star) {
    const double reach = kMoonRadius + spread * (star % 2 == 0 ? 34 : 56);
    const Point at = toward(kTurn * star / kStars + fight.scene.clock / 8) * reach;
    drawStar(fight.scene.canvas, at, spread * (9 + 3 * wave(fight.scene.clock, 1.7, star * 0.37)),
             lighter(kGold, 0.5), 4);
  }
}

void drawBehind(const BossScene& fight) {
  const Scene& scene = fight.scene;
  if (fight.boss.fighting() && scene.moment.now.gravityTurned)
    drawTurnedGravity(scene);
  if (!hasTheMoon(fight))
    return;
  const MoonPose pose = poseOf(fight);
  const Canvas::Local local(scene.canvas, pose.centre,
                            Point{1 + pose.squash, 1 - pose.squash} * scene.projection.scale(),
                            pose.angle, scene.options.highContrast ? 0.3 : 1);
  if (fight.boss.stage == RoundStage::won)
    drawHalo(fight);
  drawMoonFace(scene.canvas, pose.face);
}

void drawShootingStar(const BossScene& fight, const Hazard& star) {
  Canvas& canvas = fight.scene.canvas;
  const auto local = fight.scene.at(star.box.centre());
  const double seconds = fight.secondsInMove();
  if (star.danger == Danger::warning) {
    canvas.quad({0, -1}, {0, 1}, {-150, 1}, {-150, -1}, faded(kCoral, 0.8), faded(kCoral, 0));
    canvas.ring({}, 8 + 12 * (1 - ramp(seconds, 0, 0.6)), 1, kCoral);
  } else {
    canvas.quad({0, -5}, {0, 5}, {38, 1}, {38, -1}, kCoral, faded(kGold, 0));
  }
  const Canvas::Local spun(canvas, {}, Point{1, 1} * ramp(seconds, -0.1, 0.5), -9 * seconds);
  drawStar(canvas, {}, 19, kInk);
  drawStar(canvas, {}, 15, kCoral);
  drawStar(canvas, {}, 8, kWhite);
}

/// Darkness, behind a burning edge.
void drawShadow(const Scene& scene, const Box& box) {
  const auto local = scene.at(Vec{box.right, box.top});
  const double width = toPixels(box.right - box.left) + 512;
  const double height = toPixels(box.bottom - box.top);
  scene.canvas.quad({0, 0}, {0, height}, {36, height}, {36, 0}, faded(kCoral, 0.5),
                    faded(kCoral, 0));
  scene.canvas.rect({-width, 0, width, height}, faded(kShadow, 0.92));
  for (int flame = 0; flame * 12 < height; ++flame) {
    const double y = flame * 12;
    const Point tip{5 + 3 * wave(scene.clock, 0.7, chance(flame)), y + 6};
    scene.canvas.polygon({{-1, y - 1}, tip + Point{2, 0}, {-1, y + 13}}, kCoral);
    scene.canvas.polygon({{-3, y - 1}, tip - Point{1, 0}, {-3, y + 13}}, kShadow);
  }
}

/// The player's eyes are on the cat, so a ring closes on it to count down to the turn.
void drawCountdown(const BossScene& fight) {
  const double windUp = windUpOf(fight);
  if (windUp == 0)
    return;
  Canvas& canvas = fight.scene.canvas;
  const auto local = fight.scene.at(fight.scene.moment.cat().centre());
  const double radius = mix(52, 11, windUp);
  const double way = fight.scene.moment.now.gravityTurned ? 1 : -1;
  const Canvas::Local fading(canvas, {}, {1, way}, 0, ramp(windUp, 0, 0.25));
  canvas.ring({}, radius, 3, faded(kShadow, 0.5));
  canvas.ring({}, radius, 1.6, kViolet);
  canvas.polygon({{-7, radius}, {7, radius}, {0, radius + 10}}, faded(kShadow, 0.5));
  canvas.polygon({{-5, radius}, {5, radius}, {0, radius + 8}}, kViolet);
}

void draw(const BossScene& fight) {
  const Scene& scene = fight.scene;
  for (const Hazard& hazard : fight.hazards()) {
    switch (static_cast<Part>(hazard.look)) {
    case Part::nose: {
      const auto local = scene.at(hazard.box.centre());
      scene.canvas.ring({}, 17 + 1.5 * wave(scene.clock, 0.8), 1.6, kGold);
      drawPaw(scene.canvas, {0, 1}, 12, kWhite);
      break;
    }
    case Part::star:
      drawShootingStar(fight, hazard);
      break;
    case Part::shadow:
      drawShadow(scene, hazard.box);
      break;
    }
  }
  drawCountdown(fight);
}

void showCue(Effect& effect, BossCue cue) {
  switch (cue) {
  case BossCue::wake:
  case BossCue::warn:
    break;
  case BossCue::attack:
    effect.add(ring(kViolet, 34));
    effect.add(sparks(kViolet, 8, 130));
    break;
  case BossCue::beaten:
    effect.add({ParticleShape::heart, kCoral, 10, 6, 1.5, 480});
    [[fallthrough]];
  case BossCue::hurt:
    effect.add(ring(kCream, 90));
    effect.add(sparks(kGold, 22, 320));
    break;
  }
}

} // namespace
} // namespace moon

const BossArt kMoonFaceArt{
    .draw = moon::draw, .showCue = moon::showCue, .drawBehind = moon::drawBehind};

} // namespace pcat::view
