// The smoke: a bank of soot with embers along its edge, which ends as a small, sorry rain cloud.
#include "sim/bosses/smoke.hpp"

#include "view/bosses/boss_art.hpp"
#include "view/bosses/smoke_face.hpp"
#include "view/canvas/motion.hpp"

namespace pcat::view {
namespace smoke {
namespace {

using namespace pcat::smoke;

constexpr double secondsOf(Tick ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

constexpr double kWindUp = secondsOf(pcat::smoke::kWindUp);
constexpr double kAttackOver = secondsOf(pcat::smoke::kAttackOver);

Fixed surfaceOf(const BossScene& fight) { return pcat::smoke::surfaceOf(fight.position()); }

/// It keeps between the cat and the middle of the screen, where it is always in sight.
Vec facePlace(const BossScene& fight, Fixed surface) {
  const Fixed middle = fight.scene.projection.visible().centre().x;
  return {(2 * middle + fight.scene.moment.cat().centre().x) / 3, surface + kTile * 5 / 8};
}

/// A row of round heaps whose tops are at about y = 0, from `left` to `right`.
void drawBillows(const Scene& scene, double left, double right, double grown, Colour colour) {
  constexpr double kSpacing = 24;
  for (auto i = static_cast<std::int64_t>(left / kSpacing); i <= std::lround(right / kSpacing);
       ++i) {
    const double radius = 16 + 5 * chance(i, 1) + 1.5 * wave(scene.clock, 1.3, chance(i, 2));
    const double x = static_cast<double>(i) * kSpacing + 3 * wave(scene.clock, 2.3, chance(i, 3));
    scene.canvas.circle({x, radius - 5 + 2 * wave(scene.clock, 1.7, chance(i, 4))}, radius + grown,
                        colour);
  }
}

void drawEmbers(const Scene& scene, double left, double right) {
  constexpr double kSpacing = 30;
  for (auto i = static_cast<std::int64_t>(left / kSpacing); i <= std::lround(right / kSpacing);
       ++i) {
    const double age = cycle(scene.clock * 0.6 + chance(i, 5));
    const double x = static_cast<double>(i) * kSpacing + 6 * wave(age, 0.7, chance(i, 6));
    scene.canvas.rect({x, -46 * age, 1.4, 1.4}, faded(kGold, 1 - age));
  }
}

void drawBank(const BossScene& fight, Fixed surface, const SmokeFace& face) {
  const Scene& scene = fight.scene;
  Canvas& canvas = scene.canvas;
  const Box view = scene.projection.visible().grown(kTile, 0);
  const Box body = bodyOf(fight.round, surface);
  const double left = toPixels(std::max(view.left, body.left));
  const double right = toPixels(std::min(view.right, body.right));
  const double depth = toPixels(std::min(view.bottom, body.bottom) - surface);
  if (depth < -48)
    return;
  const Vec head = facePlace(fight, surface);
  const auto local = scene.at(Vec{0, surface});
  const Point brow{toPixels(head.x), 22};
  canvas.gradient({left, -36, right - left, 44}, faded(kEmber, 0), faded(kEmber, 0.35));
  drawEmbers(scene, left, right);
  for (const auto& [grown, colour] : {std::pair{1.8, kEmber}, std::pair{0.0, kAsh}}) {
    drawBillows(scene, left, right, grown, colour);
    canvas.ellipse(brow, {62 + grown, 36 + grown}, colour);
  }
  {
    const Canvas::Local lower(canvas, {7, 9});
    drawBillows(scene, left, right, 0, kSoot);
  }
  canvas.ellipse(brow + Point{0, 3}, {58, 35}, kSoot);
  canvas.rect({left, 24, right - left, std::max(depth - 24, 0.0)}, kSoot);
  const Canvas::Local onFace(canvas, {brow.x, 10 + wave(scene.clock, 1.9)});
  canvas.glow({0, 14}, 52, faded(kEmber, 0.3 * face.awake));
  drawSmokeFace(canvas, face, kSoot);
}

/// From the middle of its knuckles, with an arm `length` px long.
void drawFist(const Scene& scene, double length) {
  Canvas& canvas = scene.canvas;
  for (const auto& [grown, colour] : {std::pair{1.6, kEmber}, std::pair{0.0, kSoot}}) {
    for (int puff = 0; 28 + puff * 11 < length + 16; ++puff)
      canvas.circle({1.5 * wave(scene.clock, 0.5, puff * 0.3), 28.0 + puff * 11}, 11 + grown,
                    colour);
    canvas.roundedRect(Rect{-14, 2, 28, 22}.grown(grown), 7, colour);
    for (const double x : {-10.5, -3.5, 3.5, 10.5})
      canvas.circle({x, 3 + std::abs(x) / 7}, 4.2 + grown, colour);
  }
  for (const double x : {-7.0, 0.0, 7.0})
    canvas.line({x, 3}, {x, 11}, 1.2, kAsh);
  canvas.line({-12, 17}, {1, 15}, 6, kAsh);
}

/// An outline of the space that is about to hurt.
void drawWarning(const BossScene& fight, const Box& box) {
  Canvas& canvas = fight.scene.canvas;
  const auto local = fight.scene.at(box.corner());
  const Point size = toPoint(box.size());
  const double strength = ramp(fight.secondsInMove(), 0, 0.15);
  canvas.roundedRect({0, 0, size.x, size.y}, 6, faded(kSoot, 0.42 * strength));
  canvas.roundedFrame({0, 0, size.x, size.y}, 6, 2, faded(lighter(kGold, 0.4), strength));
}

void drawPunch(const BossScene& fight, const Hazard& fist) {
  const bool warning = fist.danger == Danger::warning;
  if (warning)
    drawWarning(fight, fist.box);
  const Fixed top = warning ? surfaceOf(fight) : fist.box.top;
  const auto local = fight.scene.at(Vec{fist.box.centre().x, top});
  const double peep = warning ? 14 - 22 * ramp(fight.secondsInMove(), 0, kWindUp * 0.6) : 0;
  const double left = 1 - 0.6 * ramp(fight.secondsInMove(), kAttackOver - 0.1, kAttackOver);
  const Canvas::Local raised(fight.scene.canvas, {0, peep}, {left, 1});
  drawFist(fight.scene, toPixels(fist.box.bottom - top));
}

/// A hoop seen nearly edge on. Only its top and bottom are in the cat's way, so only they are dark.
void drawRing(const BossScene& fight) {
  const Scene& scene = fight.scene;
  const double flown = ramp(fight.secondsInMove(), kWindUp * 0.3, kWindUp);
  const Point mouth =
      toPoint(facePlace(fight, surfaceOf(fight)) - fight.boss.target) + Point{0, 20};
  const auto local = scene.at(fight.boss.target);
  const Canvas::Local flying(scene.canvas, mix(mouth, Point{}, flown), flown);
  const double radius = toPixels(kRingHole + kRingRim.y) / 2;
  constexpr int kPuffs = 26;
  for (int i = 0; i < kPuffs; ++i) {
    const Point way = toward((i + cycle(scene.clock * 2)) * kTurn / kPuffs);
    scene.canvas.circle({way.x * 19, way.y * radius}, 5.5 + 4 * way.y * way.y,
                        faded(lighter(kAsh, 0.65), 0.6));
  }
  for (const double side : {-1.0, 1.0})
    for (const auto& [grown, colour] : {std::pair{1.6, kEmber}, std::pair{0.0, kSoot}}) {
      scene.canvas.circle({0, side * radius}, 12.5 + grown, colour);
      for (const double x : {-10.0, 10.0})
        scene.canvas.circle({x, side * (radius - 4)}, 6 + grown, colour);
    }
}

SmokeFace faceInFight(const BossScene& fight) {
  const double seconds = fight.secondsInMove();
  const Vec eyes = facePlace(fight, surfaceOf(fight));
  const double near = 1 - ramp(toPixels(eyes.y - fight.scene.moment.cat().centre().y), 30, 80);
  SmokeFace face{.gaze = fight.gazeFrom(eyes), .gape = 0.25 + 0.75 * near};
  if (fight.catIsDead())
    return {.gaze = {}, .awake = 0, .anger = 0, .gape = 0.8 + 0.2 * wave(fight.scene.clock, 0.15)};
  switch (static_cast<Move>(fight.boss.move)) {
  case Move::rise:
    face.awake = fight.boss.target == Vec{} ? ramp(seconds, 0, 0.25) : 1;
    break;
  case Move::punch:
    face.awake = seconds < kWindUp ? 0.6 : 1.1;
    face.gape = ramp(seconds, kWindUp - 0.05, kWindUp + 0.1);
    break;
  case Move::blowRing:
    face.pucker = ramp(seconds, 0, 0.12) - ramp(seconds, kWindUp, kWindUp + 0.4);
    break;
  }
  return face;
}

void drawFight(const BossScene& fight) {
  for (const Hazard& hazard : fight.hazards())
    if (static_cast<Part>(hazard.look) == Part::fist)
      drawPunch(fight, hazard);
    else if (static_cast<Part>(hazard.look) == Part::ring && hazard.danger == Danger::warning)
      drawWarning(fight, hazard.box);
  drawBank(fight, surfaceOf(fight), faceInFight(fight));
  if (static_cast<Move>(fight.boss.move) == Move::blowRing)
    drawRing(fight);
}

/// Out in the rain it bursts, is washed white, and tags along after the cat.
void drawRainCloud(const BossScene& fight) {
  const Scene& scene = fight.scene;
  Canvas& canvas = scene.canvas;
  const double seconds = fight.secondsSinceWon();
  const double washed = ramp(seconds, 0.9, 2.1);
  const Vec start{scene.moment.cat().centre().x, fight.round.arena.top};
  const auto local = scene.at(start);
  const Point place = mix(Point{-70, 50}, Point{-34, -72}, ramp(seconds, 0, 0.9));
  const Canvas::Local floating(canvas, place + Point{0, 2 * wave(scene.clock, 2)},
                               mix(1.25 * ramp(seconds, 0, 0.4), 0.42, washed));
  const Colour skin = mix(kSoot, kCream, washed);
  for (int drop = 0; drop < 6; ++drop) {
    const double age = cycle(scene.clock * 1.4 + chance(drop));
    const Point top{drop * 18.0 - 45, 36 + 70 * age};
    canvas.line(top, top + Point{0, 9}, 3.5, faded(kIceColour, washed * (1 - age)));
  }
  for (int puff = 0; puff < 9; ++puff) {
    const Point way = toward(puff * kTurn / 9);
    const Point centre{way.x * 50, 6 + way.y * 22};
    canvas.circle(centre * (1 + 2 * washed), 26 * (1 - washed), faded(kAsh, 1 - washed));
    canvas.circle(centre, 22 + 2 * wave(scene.clock, 1.1, chance(puff)), skin);
  }
  canvas.ellipse({0, 6}, {50, 24}, skin);
  drawSmokeFace(canvas, {.gaze = {0.5, 0.8}, .anger = 0.5 - 1.5 * washed, .gape = 1}, skin);
}

/// It has lost the cat, and sinks away coughing.
void drawRetreat(const BossScene& fight) {
  const double seconds = fight.secondsSinceWon();
  constexpr double kGone = 1.5;
  if (seconds >= kGone)
    return;
  const auto sunk = static_cast<Fixed>(ramp(seconds, 0.3, kGone) * 10 * kTile);
  drawBank(fight, surfaceOf(fight) + sunk,
           {.gaze = {}, .awake = 0, .anger = 0, .gape = 0.5 + 0.5 * wave(seconds, 0.25)});
}

/// Before a round it dozes. After the first, it wells up as the last one's bank sinks.
void drawDozing(const BossScene& fight) {
  double welled = 1;
  for (const Round& other : fight.scene.level.rounds())
    if (other.number == fight.round.number - 1) {
      const BossScene last{fight.scene, other, fight.scene.moment.now.state<Boss>(other.state)};
      welled = ramp(last.secondsSinceWon(), 0.7, 1.7);
    }
  if (welled > 0)
    drawBank(
        fight, surfaceOf(fight) + static_cast<Fixed>((1 - welled) * 7 * kTile),
        {.gaze = {}, .awake = 0, .anger = 0.2, .gape = 0.1 + 0.1 * wave(fight.scene.clock, 3)});
}

void draw(const BossScene& fight) {
  switch (fight.boss.stage) {
  case RoundStage::waiting:
    if (fight.isNext())
      drawDozing(fight);
    break;
  case RoundStage::fighting:
    drawFight(fight);
    break;
  case RoundStage::won:
    drawRetreat(fight);
    if (fight.round.number == kRounds)
      drawRainCloud(fight);
    break;
  }
}

void showCue(Effect& effect, BossCue cue) {
  effect.add(sparks(kEmber, cue == BossCue::attack ? 10 : 5, 130));
}

} // namespace
} // namespace smoke

const BossArt kSmokeArt{.draw = smoke::draw, .showCue = smoke::showCue};

} // namespace pcat::view
