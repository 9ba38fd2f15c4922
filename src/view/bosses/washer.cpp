// How the washing machine acts, and what it throws. washer_figure.cpp draws the machine itself.
#include "sim/bosses/washer.hpp"

#include "view/bosses/boss_art.hpp"
#include "view/bosses/washer_figure.hpp"
#include "view/canvas/motion.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view {
namespace washer {
namespace {

using namespace pcat::washer;

using Eyes = WasherPose::Eyes;

constexpr Colour kHot = rgb(0xff4f8b); ///< All that it throws has this colour, and a dark outline.
constexpr Colour kJetBlue = rgb(0x2fa8f0);
constexpr Colour kSudsShade = rgb(0xffc2d8);

constexpr double secondsOf(Tick ticks) { return 1.0 * ticks / kTicksPerSecond; }

// ---- The machine

void drawOnCloud(const BossScene& fight, Point offset, const WasherPose& pose) {
  Canvas& canvas = fight.scene.canvas;
  const auto local = fight.scene.at(fight.position());
  const Canvas::Local bobbing(canvas, offset + Point{0, 1.5 * wave(fight.scene.clock, 2)});
  drawWasher(canvas, pose);
  drawSudsHeap(canvas, {-50, 34, 100, 20}, 1, kWhite, rgb(0xd5e4f7));
}

void drawFighting(const BossScene& fight) {
  const double time = fight.secondsInMove();
  const double clock = fight.scene.clock;
  WasherPose pose{.gaze = fight.gazeFrom(fight.position() - Vec{0, 2 * kTile}),
                  .drum = 3 * clock,
                  .lamps = fight.round.number};
  Point offset;
  switch (moveOf(fight.boss)) {
  case Move::wake:
    pose.stretch = Point{1, 1} + Point{-0.2, 0.25} * ringing(time / 2);
    break;
  case Move::hop:
    pose.eyes = Eyes::stunned;
    pose.tilt = kTurn * ramp(time, 0, secondsOf(kHopTicks));
    offset.y = -40 * std::sin(pose.tilt / 2);
    break;
  case Move::blow:
    pose.gape = 1 - cycle(time / secondsOf(kTicksBetweenBubbles));
    break;
  case Move::aim:
    pose.gape = ramp(time, 0, secondsOf(kAimTicks));
    pose.stretch = {1 + 0.12 * pose.gape, 1 - 0.08 * pose.gape};
    break;
  case Move::squirt:
    pose.gape = 1;
    pose.tilt = 0.12;
    break;
  case Move::rest:
    pose.tilt = 0.12 * ringing(time);
    break;
  case Move::spin:
    pose.eyes = Eyes::whirling;
    pose.drum = 16 * clock;
    pose.tilt = 0.1 + 0.07 * wave(clock, 0.22);
    offset = {2 * wave(clock, 0.13), -220 * (1 - ramp(time, 0, 0.45))};
    break;
  }
  if (fight.catIsDead())
    pose.eyes = Eyes::gleeful;
  drawOnCloud(fight, offset, pose);
}

/// After the wash and the rinse it tumbles away, to wait further on.
void drawFleeing(const BossScene& fight) {
  const double time = fight.secondsSinceWon();
  if (time < 1.5)
    drawOnCloud(fight, Point{330, -300} * time, {.eyes = Eyes::stunned, .tilt = 9 * time});
}

/// Unplugged, it somersaults over the cat, lands, throws out its whole load, and falls asleep.
void drawUnplugged(const BossScene& fight) {
  constexpr double kFlight = 0.7;
  Canvas& canvas = fight.scene.canvas;
  const double time = fight.secondsSinceWon();
  const double share = std::min(time / kFlight, 1.0);
  const double landed = std::max(time - kFlight, 0.0);
  const Vec bed = plugOf(fight.round).box().centre() + Vec{9 * kTile, -10 * kPixel};
  const auto local = fight.scene.at(bed);
  const Point offset =
      toPoint(fight.position() - bed) * (1 - share) - Point{0, 340 * share * (1 - share)};
  const double squash = landed > 0 ? 0.3 * ringing(landed / 2) : 0;
  const Canvas::Local flying(canvas, offset + Point{0, 50 * squash});
  drawWasher(canvas, {.eyes = landed > 0.8 ? Eyes::asleep : Eyes::stunned,
                      .stretch = {1 + squash, 1 - squash},
                      .tilt = kTurn * share,
                      .emptied = landed > 0});
  for (int item = 0; item < 14 && landed > 0; ++item) {
    const double gone = 1 - std::exp(-3.5 * landed);
    const Point thrown = toward(-kPi * (item + 0.5) / 14) * (90 + 80 * chance(item)) * gone;
    const double swing = wave(landed, 1.6, chance(item, 1));
    const Canvas::Local drifting(canvas, thrown + Point{8 * swing, 16 * landed}, Point{0.8, 0.8},
                                 0.5 * swing, 1 - ramp(landed, 2.5, 3.5));
    drawGarment(canvas, chance(item, 2), dyeOf(chance(item, 3)), kWhite);
  }
  if (landed > 0.8) // It snores.
    drawSoapBubble(canvas, {0, 7}, 12 + 5 * wave(fight.scene.clock, 2.4), 1);
}

// ---- What it throws

void drawHotBubble(Canvas& canvas, double clock, bool harmful) {
  const double wobble = 0.06 * wave(clock, 0.5);
  const Canvas::Local local(canvas, {}, Point{1 + wobble, 1 - wobble} * (harmful ? 1 : 0.8));
  canvas.circle({}, 10.6, kInk);
  canvas.circle({}, 9.4, kHot);
  drawSoapBubble(canvas, {-0.5, -0.5}, 7.8, 1);
}

void drawWetShirt(Canvas& canvas, double clock, double luck, bool harmful) {
  const Canvas::Local local(canvas, {}, {0.72, 0.72}, 0.3 * wave(clock, 0.7, luck),
                            harmful ? 1 : 0.5);
  for (const double x : {-6.0, 0.0, 6.0})
    canvas.quad({x - 0.7, -44 + 2 * std::abs(x)}, {x + 0.7, -44 + 2 * std::abs(x)}, {x + 0.7, -14},
                {x - 0.7, -14}, faded(kJetBlue, 0), kJetBlue);
  {
    const Canvas::Local outline(canvas, {0, -13}, 1.18);
    drawGarment(canvas, 0, kInk, kInk);
  }
  const Canvas::Local cloth(canvas, {0, -11});
  drawGarment(canvas, 0, kHot, kWhite);
}

/// One of the boxes that a jet is made of. `step` leads back to the one before.
void drawJetPiece(const BossScene& fight, Point step, bool harmful) {
  Canvas& canvas = fight.scene.canvas;
  if (!harmful) {
    const double near = ramp(fight.secondsInMove(), 0, secondsOf(kAimTicks));
    return canvas.line({}, step * 0.45, 1.2 + 1.8 * near, kHot);
  }
  canvas.stroke({{}, step}, 11.5, kInk);
  canvas.stroke({{}, step * 1.03}, 9.5, kJetBlue);
  canvas.line({0, -1}, step * 0.5 + Point{0, -1}, 3 + wave(fight.scene.clock, 0.1), kWhite);
}

/// The front of the wave, as far up and down as the screen shows.
void drawSuds(const BossScene& fight, const Box& box) {
  constexpr double kLobe = 22;
  const Scene& scene = fight.scene;
  const CellRange cells = scene.projection.visibleCells(2);
  const double depth = toPixels(box.right - cells.first.box().left);
  const double top = toPixels(std::max(box.top, cells.first.box().top));
  const double bottom = toPixels(std::min(box.bottom, cells.last.box().bottom));
  const double late = 120 * (1 - ramp(fight.secondsInMove(), 0.2, secondsOf(kWakeTicks)));
  const auto local = scene.at(Vec{box.right, 0});
  for (const auto& [back, colour] : {std::pair{14.0, kHot}, {18.0, kSudsShade}, {40.0, kWhite}}) {
    for (double lobe = std::floor(top / kLobe); lobe * kLobe < bottom; ++lobe) {
      const double swell = 4 * wave(scene.clock, 0.6, lobe * 0.37 + (colour == kWhite ? 0.3 : 0));
      scene.canvas.circle({swell - back - late, lobe * kLobe}, 18, colour);
    }
    const double end = colour == kWhite ? std::max(depth, back) : 44;
    scene.canvas.rect({-end - late, top, end - back, bottom - top}, colour);
  }
}

void drawHazards(const BossScene& fight, bool behindMachine) {
  const Scene& scene = fight.scene;
  Vec nozzle = fight.position();
  for (const Hazard& hazard : fight.hazards()) {
    const auto part = static_cast<Part>(hazard.look);
    const bool harmful = hazard.danger == Danger::harmful;
    if (behindMachine != (part == Part::suds))
      continue;
    if (part == Part::suds) {
      drawSuds(fight, hazard.box);
      continue;
    }
    const Vec centre = hazard.box.centre();
    const auto local = scene.at(centre);
    if (part == Part::bubble)
      drawHotBubble(scene.canvas, scene.clock, harmful);
    else if (part == Part::laundry)
      drawWetShirt(scene.canvas, scene.clock, chance(cellPosOf(centre).column), harmful);
    else if (part == Part::jet)
      drawJetPiece(fight, toPoint(std::exchange(nozzle, centre) - centre), harmful);
  }
}

/// The plug stands in its socket until the cat knocks it out.
void drawPlug(const BossScene& fight) {
  Canvas& canvas = fight.scene.canvas;
  const auto local = fight.scene.at(plugOf(fight.round).box().centre());
  const bool isOut = fight.boss.stage == RoundStage::won;
  const double fall = isOut ? ramp(fight.secondsSinceWon(), 0, 0.4) : 0;
  if (!isOut)
    canvas.glow({}, 52 + 5 * wave(fight.scene.clock, 0.8), faded(kGold, 0.8));
  canvas.roundedRect({-23, -25, 46, 50}, 7, kInk);
  canvas.roundedRect({-21.5, -23.5, 43, 47}, 6, kCream);
  for (const double x : {-7.0, 7.0})
    canvas.line({x, -8}, {x, 0}, 3.4, kInk);
  const Point plug = mix(Point{0, -2}, Point{-34, 26}, fall);
  canvas.curve(plug, {plug.x - 4, 42}, {-110, 38}, 4, 4, kInk);
  canvas.circle(plug, 15, kInk);
  canvas.circle(plug, 13.4, kGold);
  canvas.stroke({plug + Point{3, -9}, plug + Point{-3, 0}, plug + Point{3, 0}, plug + Point{-3, 9}},
                2.2, kInk);
}

void draw(const BossScene& fight) {
  const bool isSpin = fight.round.number == kSpin;
  if (isSpin)
    drawPlug(fight);
  switch (fight.boss.stage) {
  case RoundStage::waiting:
    if (fight.isNext() && !isSpin)
      drawOnCloud(fight, {},
                  {.eyes = fight.round.number == kWash ? Eyes::asleep : Eyes::cross,
                   .gaze = fight.gazeFrom(fight.position())});
    break;
  case RoundStage::fighting:
    drawHazards(fight, true);
    drawFighting(fight);
    return drawHazards(fight, false);
  case RoundStage::won:
    return isSpin ? drawUnplugged(fight) : drawFleeing(fight);
  }
}

void showCue(Effect& effect, BossCue cue) {
  if (cue == BossCue::warn)
    return;
  const bool isHit = cue == BossCue::hurt || cue == BossCue::beaten;
  effect.add({ParticleShape::bubble, kWhite, isHit ? 18 : 8, 4, 0.9, 220, 0, kTurn, -60, 3});
  if (isHit) {
    effect.add(ring(kWhite, 60));
    effect.add(sparks(kGold, 10, 260));
  }
}

} // namespace
} // namespace washer

const BossArt kWasherArt{.draw = washer::draw, .showCue = washer::showCue};

} // namespace pcat::view
