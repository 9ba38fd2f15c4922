// The dog next door: a huge grey bulldog, which ends its day in the bath.
#include "sim/bosses/big_dog.hpp"

#include "view/bosses/boss_art.hpp"
#include "view/bulldog/bulldog.hpp"
#include "view/canvas/motion.hpp"
#include "view/canvas/symbols.hpp"

namespace pcat::view {
namespace big_dog {
namespace {

using namespace pcat::big_dog;

using bulldog::Eyes;

/// Times the size of the ordinary dog.
constexpr double kSize = 2.5;
constexpr double kPxPerBound = 84;
constexpr Colour kEarth = rgb(0x8a5d43);
constexpr Colour kFoam = rgb(0xf4fbff);

/// In px from the dog's paws, facing right.
struct Placing {
  Point offset = {};
  double turn = 0;
};

double shareOfMove(const BossScene& fight) {
  return fight.secondsInMove() * kTicksPerSecond / ticksOf(moveOf(fight.boss));
}

/// Draws the dog with its eyes on the cat, and then whatever `drawMood` adds in the same px.
template <typename DrawMood>
void drawDog(const BossScene& fight, Vec position, bulldog::Pose pose, Placing placing,
             DrawMood drawMood) {
  const Scene& scene = fight.scene;
  const double facing = fight.boss.fighting() ? fight.boss.facing : 1;
  const Point gaze = fight.gazeFrom(position - Vec{0, 2 * kTile});
  pose.gaze = {gaze.x * facing, gaze.y};
  const auto paws = scene.at(pawsAt(position));
  const Canvas::Local placed(scene.canvas, placing.offset, Point{facing, 1} * kSize, placing.turn);
  const Colour outline = scene.options.highContrast ? kCoral : bulldog::kOutline;
  drawFigure(scene.canvas, pose, {rgb(0x8e93a8), rgb(0x565a73), outline}, scene.clock);
  drawMood();
}

void drawDog(const BossScene& fight, Vec position, const bulldog::Pose& pose,
             Placing placing = {}) {
  drawDog(fight, position, pose, placing, [] {});
}

/// While the result lives, nothing shows below the ground that the dog stands on at `position`.
[[nodiscard]] Canvas::Cut aboveGround(const Scene& scene, Vec position) {
  const Point ground = scene.projection.toScreen(pawsAt(position));
  return {scene.canvas, ground + Point{1, 0}, ground};
}

/// The heap of earth over a dog that digs. It stands on the ground `sunk` px below the dog's paws.
void drawMound(const Scene& scene, Vec position, double sunk, double shake) {
  const auto paws = scene.at(pawsAt(position));
  for (int clod = -3; clod <= 3; ++clod) {
    const double jolt = shake * wave(scene.moment.seconds(), 0.12, chance(clod));
    const double height = 16 - 1.1 * clod * clod + jolt;
    scene.canvas.ellipse({8.0 * clod, sunk + 3 - height / 2}, {9, height / 2 + 2},
                         darker(kEarth, 0.3 * chance(clod, 1)));
  }
}

void drawRunning(const BossScene& fight, Vec position, double jaw = 0) {
  const double stride = toPixels(position.x) * fight.boss.facing / kPxPerBound;
  bulldog::Pose pose = bulldog::chasing(fight.scene.clock, stride, 1);
  pose.jaw += jaw;
  pose.tongue = jaw > 0 ? 0 : 0.7;
  drawDog(fight, position, pose, {},
          [&] { bulldog::drawKickedDust(fight.scene.canvas, stride, 0.7); });
}

/// In round 3 it climbs out of the ground first.
void drawWaking(const BossScene& fight) {
  const double since = fight.secondsInMove();
  const double snap = since > 0.6 ? std::abs(wave(since - 0.6, 0.5)) : 0;
  const double sunk = fight.round.number == kBarkingRound ? 70 * ramp(since, 0.6, 0.25) : 0;
  {
    const auto cut = aboveGround(fight.scene, fight.position());
    drawDog(fight, fight.position(), bulldog::barking(fight.scene.clock, snap), {{0, sunk}},
            [&] { bulldog::drawWarning(fight.scene.canvas, since, snap); });
  }
  if (sunk > 0)
    drawMound(fight.scene, fight.position(), 0, 3);
}

void drawWindUp(const BossScene& fight) {
  const double tension = ramp(shareOfMove(fight), 0, 0.6);
  bulldog::Pose pose = bulldog::barking(fight.scene.clock, 0);
  if (moveOf(fight.boss) == Move::crouch) {
    pose.head = pose.head + Point{0, 5} * tension;
    pose.bodyTilt += 0.3 * tension;
  } else {
    pose.bodyRadii = pose.bodyRadii + Point{0.5, 2.6} * tension;
    pose.head = pose.head - Point{2, 4} * tension;
    pose.headTilt = -0.5 * tension;
    pose.eyes = Eyes::shut;
  }
  drawDog(fight, fight.position(), pose, {{wave(fight.secondsInMove(), 0.1), 0}},
          [&] { bulldog::drawWarning(fight.scene.canvas, fight.secondsInMove(), 0); });
}

bulldog::Pose leaping(double clock, double jaw) {
  bulldog::Pose pose = bulldog::barking(clock, jaw);
  pose.bodyTilt = -0.12;
  pose.frontPaws = {{{13, -5}, {10, -3.5}}};
  pose.hindPaws = {{{-13, -5}, {-15, -3.5}}};
  return pose;
}

/// It stands on its hind legs in its hole, with the top of its head `height` px above it.
void drawInHole(const BossScene& fight, double height, double jaw, Eyes eyes) {
  bulldog::Pose pose{.body = {0, 20},
                     .bodyRadii = {12, 6.4},
                     .bodyTilt = -kPi / 2,
                     .head = {-0.4, 7.6},
                     .hindPaws = {{{4, 38}, {-4, 38}}},
                     .frontPaws = {{{7, 21}, {-7, 21}}},
                     .ears = 1.4 * jaw,
                     .jaw = jaw,
                     .eyes = eyes};
  const auto cut = aboveGround(fight.scene, fight.position() + Vec{0, kTile / 2});
  drawDog(fight, fight.position(), pose, {{0, -height}});
}

/// Where the jaws are about to come up.
void drawRumble(const BossScene& fight) {
  Canvas& canvas = fight.scene.canvas;
  const auto paws = fight.scene.at(pawsAt(fight.position()));
  const double height = toPixels(kSnapHeight);
  canvas.gradient({-17, -height, 34, height + 8}, faded(kCoral, 0.12), faded(kCoral, 0.5));
  for (int clod = 0; clod < 8; ++clod) {
    const double age = cycle(2.4 * fight.secondsInMove() + chance(clod));
    canvas.circle({(4.0 * clod - 14) * (0.5 + age), -170 * age * (1 - age)}, 2.2, kEarth);
  }
}

void drawDigging(const BossScene& fight) {
  const Move move = moveOf(fight.boss);
  const double share = shareOfMove(fight);
  const double peering = toPixels(kPeerHeight);
  if (move == Move::rumble)
    drawRumble(fight);
  else if (move == Move::snap)
    drawInHole(fight, mix(peering, toPixels(kSnapHeight), ramp(share, -0.15, 0.1)),
               ramp(share, 0.8, 0.6), Eyes::fierce);
  else if (move == Move::peer)
    drawInHole(fight,
               mix(toPixels(kSnapHeight), peering, ramp(share, -0.03, 0.07)) -
                   14 * ramp(share, 0.85, 1),
               0, Eyes::spinning);
  drawMound(fight.scene, fight.position(), 16, move == Move::peer ? 0 : 3);
}

void drawBark(const Scene& scene, const Hazard& hazard) {
  const auto local = scene.at(hazard.box.centre());
  const double opacity = hazard.danger == Danger::warning ? 0.5 : 1;
  for (int wake = 2; wake >= 0; --wake) {
    const Point centre{-8.0 - 6 * wake, 0};
    const double strength = opacity * (1 - 0.38 * wake);
    scene.canvas.arc(centre, 11 - wake, -1, 1, 5.4, faded(kWhite, strength));
    scene.canvas.arc(centre, 11 - wake, -0.9, 0.9, 3, faded(kCoral, strength));
  }
}

void drawFighting(const BossScene& fight) {
  const double clock = fight.scene.clock;
  if (fight.catIsDead() && fight.round.number != kDiggingRound)
    return drawDog(fight, fight.position(), bulldog::panting(clock));
  switch (moveOf(fight.boss)) {
  case Move::wake:
    return drawWaking(fight);
  case Move::run:
    return drawRunning(fight, fight.position());
  case Move::crouch:
  case Move::inhale:
    return drawWindUp(fight);
  case Move::lunge:
    return drawDog(fight, fight.position(), leaping(clock, ramp(shareOfMove(fight), 1, 0.7)));
  case Move::bark:
    return drawRunning(fight, fight.position(), 0.7 * ramp(fight.secondsInMove(), 0.5, 0.2));
  case Move::burrow:
  case Move::rumble:
  case Move::snap:
  case Move::peer:
    return drawDigging(fight);
  }
}

/// It sits dazed at the fence, and then digs its way under.
void drawCrash(const BossScene& fight, double since) {
  const Vec end = endOfTrack(fight.round);
  const double sunk = 80 * ramp(since, 0.7, 1.1);
  {
    const auto cut = aboveGround(fight.scene, end);
    drawDog(fight, end, bulldog::dazed(fight.scene.clock), {{-8 * ringing(since), sunk}},
            [&] { bulldog::drawCirclingStars(fight.scene.canvas, fight.scene.clock); });
  }
  if (sunk > 0)
    drawMound(fight.scene, end, 0, since < 1.2 ? 3 : 0);
}

/// A tin bath, with a duck. `since` is the time since the dog fell in, and below 0 until then.
void drawBath(const Scene& scene, Vec position, double since) {
  constexpr Colour kTin = rgb(0xa9bcc6);
  Canvas& canvas = scene.canvas;
  const auto paws = scene.at(pawsAt(position));
  for (int bubble = -4; bubble <= 4; ++bubble)
    canvas.circle({8.5 * bubble, -21}, 4.5 + 3 * chance(bubble), kFoam);
  canvas.polygon({{-42, -20}, {42, -20}, {35, 0}, {-35, 0}}, kTin);
  canvas.line({-43, -20}, {43, -20}, 3.4, lighter(kTin, 0.4));
  canvas.line({-37, -8}, {37, -8}, 1.2, darker(kTin, 0.15));
  const double flight = std::clamp(since / 0.9, 0.0, 1.0);
  for (int drop = 0; since > 0 && flight < 1 && drop < 24; ++drop) {
    const double height = (160 + 220 * chance(drop)) * flight * (1 - flight);
    canvas.circle({(drop - 11.5) * (2 + 6 * flight), -20 - height}, 6 * (1 - flight),
                  drop % 2 == 0 ? kFoam : kIceColour);
  }
  // The splash throws the duck up, and it lands on the dog's head.
  const Point duck =
      mix(Point{-26, -29}, Point{13, -69}, flight) - Point{0, 240 * flight * (1 - flight)};
  const Canvas::Local thrown(canvas, duck, {1, 1}, kTurn * flight);
  canvas.ellipse({}, {6.5, 4.4}, kGold);
  canvas.polygon({{5, -8}, {11, -5.6}, {5, -4}}, kCoral);
  canvas.circle({3.4, -6}, 3.8, kGold);
  canvas.circle({4.4, -7}, 0.8, kInk);
}

/// It turns out to like a bath.
void drawBathing(const BossScene& fight, double since) {
  Canvas& canvas = fight.scene.canvas;
  const double clock = fight.scene.clock;
  bulldog::Pose pose = bulldog::panting(clock);
  pose.eyes = since < 1.2 ? Eyes::spinning : Eyes::shut;
  pose.tail = -0.6 + 0.6 * wave(clock, 0.2);
  drawDog(fight, endOfTrack(fight.round), pose, {{0, -8 + 8 * ringing(since)}}, [&] {
    for (const double x : {2.0, 5.4, 8.4})
      canvas.circle({x, -21.5}, 2.3, kFoam);
    const double rise = cycle(clock / 1.6);
    if (since > 1.2)
      drawHeart(canvas, {15, -22 - 10 * rise}, 6, faded(kCoral, 2 - 2 * rise));
  });
}

/// Once a chase is won, the dog runs on to the end of its track, and cannot stop there.
void drawWon(const BossScene& fight) {
  constexpr double kPxPerSecond = 300;
  const Vec end = endOfTrack(fight.round);
  const double left = toPixels(end.x - fight.boss.position.x);
  const double since = fight.secondsSinceWon() - left / kPxPerSecond;
  if (since < 0)
    drawRunning(fight, onTrack(fight.round, end.x + std::llround(since * kPxPerSecond) * kPixel));
  else if (fight.round.number == kLungingRound)
    drawCrash(fight, since);
  else
    drawBathing(fight, since);
  if (fight.round.number == kBarkingRound)
    drawBath(fight.scene, end, since);
}

void draw(const BossScene& fight) {
  const int number = fight.round.number;
  if (fight.boss.stage == RoundStage::won && number != kDiggingRound)
    return drawWon(fight);
  if (fight.boss.fighting())
    drawFighting(fight);
  else if (number == kLungingRound)
    drawDog(fight, fight.position(), bulldog::asleep(fight.scene.clock), {},
            [&] { bulldog::drawSnores(fight.scene.canvas, fight.scene.clock, 1); });
  if (number == kBarkingRound)
    drawBath(fight.scene, endOfTrack(fight.round), -1);
  for (const Hazard& hazard : fight.hazards())
    if (static_cast<Part>(hazard.look) == Part::bark)
      drawBark(fight.scene, hazard);
}

void showCue(Effect& effect, BossCue cue) {
  constexpr Vec kToHead{0, -2 * kTile};
  switch (cue) {
  case BossCue::wake:
  case BossCue::warn:
    return effect.add(dust(8, 90, -kPi / 2, 3));
  case BossCue::attack:
    effect.add(debris(ParticleShape::chip, kEarth, 10, 2.4, 190));
    return effect.add(ring(faded(kCoral, 0.8), 44), kToHead);
  case BossCue::hurt:
  case BossCue::beaten:
    return effect.add(sparks(kGold, 9, 150), kToHead);
  }
}

} // namespace
} // namespace big_dog

const BossArt kBigDogArt{.draw = big_dog::draw, .showCue = big_dog::showCue};

} // namespace pcat::view
