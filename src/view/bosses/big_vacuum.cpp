// How the big vacuum acts, and what its attacks look like.
#include "sim/bosses/big_vacuum.hpp"

#include "view/bosses/big_vacuum_figure.hpp"
#include "view/bosses/boss_art.hpp"
#include "view/canvas/motion.hpp"

namespace pcat::view {
namespace big_vacuum {
namespace {

using namespace pcat::big_vacuum;

constexpr Colour kFluff = rgb(0x8d8aa3);
constexpr double kBite = 1.0 * kBiteAt / kBeat;

/// From 0 to 1.
double shareOfBeat(const BossScene& fight) {
  return fight.secondsInMove() * kTicksPerSecond / kBeat;
}

/// From 0 to 1. It builds up through the beat before the pull begins, as a warning.
double breathOf(const BossScene& fight) {
  if (!breathesIn(fight.round))
    return 0;
  const double beats = fight.boss.count + shareOfBeat(fight);
  return ramp(beats, kFirstBeatOfBreath - 0.6, kFirstBeatOfBreath) -
         ramp(beats, kBeatsInPattern - 0.1, kBeatsInPattern);
}

void drawBunny(Canvas& canvas, Point centre, double clock) {
  std::array<Point, 18> fur;
  for (std::size_t tuft = 0; tuft < fur.size(); ++tuft)
    fur[tuft] = centre + toward(kTurn * static_cast<double>(tuft) / fur.size() - clock * 6) *
                             (tuft % 2 == 0 ? 9 : 6);
  for (const double x : {-2.0, 2.0})
    canvas.ellipse(centre + Point{x + 2, -9}, {1.8, 5}, kInk, 0.5);
  canvas.polygon(fur, kInk);
  canvas.circle(centre, 5.2, kFluff);
  for (const double x : {-3.0, 1.0})
    canvas.circle(centre + Point{x, -1}, 1.4, kCoral);
}

void drawExhaust(Canvas& canvas, const Rect& box, double clock) {
  constexpr int kPuffs = 9;
  for (int puff = 0; puff < kPuffs; ++puff) {
    const double along = cycle(clock * 1.6 + 1.0 * puff / kPuffs);
    canvas.circle({box.left + box.width * along, box.centre().y + 3 * wave(puff, 2.3)},
                  5 + 5 * along, faded(mix(kGold, kCoral, along * 2), 3 * (1 - along)));
  }
}

void drawBiteWarning(Canvas& canvas, const Rect& box, double share) {
  canvas.roundedRect(box, 6, faded(kCoral, 0.15 + 0.3 * share));
  canvas.roundedFrame(box.grown(8 * (1 - share)), 6, 1.5, kCoral);
}

/// Streaks of air that close in on its mouth.
void drawBreath(const BossScene& fight, double strength) {
  const Point far = toPoint(fight.round.arena.corner() - footOf(fight.round));
  const Point mouth{-50, -10};
  for (int streak = 0; streak < 26; ++streak) {
    const double along = cycle(fight.scene.clock * 0.9 + chance(streak));
    const auto at = [&](double share) {
      return Point{mix(far.x, mouth.x, share),
                   mix(far.y * chance(streak, 1), mouth.y, std::pow(share, 4))};
    };
    fight.scene.canvas.stroke({at(along * 0.92), at(along * 0.92 + 0.08 * strength)}, 1.2,
                              faded(kCream, 0.7 * strength));
  }
}

/// The hose hovers over its mark with its jaws wide, drops on it, and draws back.
void reachWithHose(VacuumPose& pose, Point mark, double beat) {
  const Point above = mark + Point{0, -34 * (1 - ramp(beat, kBite - 0.05, kBite))};
  pose.hoseEnd = mix(pose.hoseEnd, above, ramp(beat, 0, 0.35) - ramp(beat, 0.93, 1));
  pose.jaws = ramp(beat, 0.2, 0.55) - ramp(beat, kBite, kBite + 0.06);
}

VacuumPose fightingPose(const BossScene& fight) {
  const double beat = shareOfBeat(fight);
  const double windUp = spits(fight.round) ? ramp(beat, 0.5, 0.95) - ramp(beat, 0.95, 1) : 0;
  const bool waking = static_cast<Move>(fight.boss.move) == Move::wake;
  const double roar = waking ? ramp(beat, 0, 0.15) - ramp(beat, 0.6, 0.9) : 0;
  const double spit = spits(fight.round) ? 1 - ramp(beat, 0.1, 0.35) : 0;
  return {.mood = fight.catIsDead() ? VacuumMood::gloating : VacuumMood::cross,
          .gaze = fight.gazeFrom(footOf(fight.round) - Vec{0, 88 * kPixel}),
          .gape = std::max({roar, spit, breathOf(fight)}),
          .lean = 0.06 * (windUp - breathOf(fight)) + 0.05 * roar * wave(beat, 0.12),
          .bagSize = 1 + 0.08 * (windUp + breathOf(fight)),
          .patches = fight.round.number - 1};
}

void drawFighting(const BossScene& fight) {
  Canvas& canvas = fight.scene.canvas;
  const double clock = fight.scene.clock;
  VacuumPose pose = fightingPose(fight);
  if (breathOf(fight) > 0)
    drawBreath(fight, breathOf(fight));
  for (const Hazard& hazard : fight.hazards()) {
    const Point corner = toPoint(hazard.box.corner() - footOf(fight.round));
    const Point size = toPoint(hazard.box.size());
    const Rect box{corner.x, corner.y, size.x, size.y};
    const Part part = static_cast<Part>(hazard.look);
    if (part == Part::hose) {
      drawBiteWarning(canvas, box, ramp(shareOfBeat(fight), 0, kBite));
      reachWithHose(pose, box.centre(), shareOfBeat(fight));
    }
    const Canvas::Local faint(canvas, {}, {1, 1}, 0, hazard.danger == Danger::warning ? 0.45 : 1);
    if (part == Part::bunny)
      drawBunny(canvas, box.centre(), clock);
    if (part == Part::exhaust)
      drawExhaust(canvas, box, clock);
  }
  drawVacuumFigure(canvas, pose, clock);
}

/// It jumps at the hit, and reverses out of the room.
void drawRetreat(const BossScene& fight, double seconds) {
  const double gone = ramp(seconds, 0.5, 1.3);
  if (gone >= 1)
    return;
  const double hop = 26 * std::sin(kPi * std::min(seconds / 0.45, 1.0));
  const Canvas::Local local(fight.scene.canvas, {120 * gone, -hop}, Point{1, 1} * (1 - 0.6 * gone),
                            0, 1 - ramp(gone, 0.6, 1));
  drawVacuumFigure(fight.scene.canvas,
                   {.mood = VacuumMood::dizzy,
                    .gape = 1,
                    .lean = -0.3 * ringing(seconds),
                    .bagSize = 1 - 0.4 * ringing(seconds),
                    .patches = fight.round.number - 1},
                   fight.scene.clock);
}

/// Its bag bursts, all that it ever swallowed rains down, and it keels over and goes to sleep.
void drawDefeat(const BossScene& fight, double seconds) {
  Canvas& canvas = fight.scene.canvas;
  const double fallen = ramp(seconds, 0.9, 1.5);
  drawVacuumFigure(canvas,
                   {.mood = seconds < 3 ? VacuumMood::dizzy : VacuumMood::asleep,
                    .gape = 1 - fallen,
                    .lean = 0.14 * wave(seconds, 0.22) * (1 - fallen) - 0.85 * fallen,
                    .bagSize = 0,
                    .hoseEnd = mix(Point{-50 + 30 * wave(seconds, 0.3), -110}, {-104, -14}, fallen),
                    .jaws = 1},
                   fight.scene.clock);
  for (int button = 0; button < 36; ++button) {
    const double flown = std::min(seconds * mix(0.4, 0.7, chance(button, 2)), 1.0);
    const double height = 4 * mix(50, 130, chance(button, 1)) * flown * (1 - flown);
    const Point at{mix(36, mix(-130, 84, chance(button)), flown), mix(-62, -2, flown) - height};
    canvas.ellipse(at, {2.8, 1.8}, lighter(kDropColours[button % kColours], 0.3), flown * kTurn);
  }
}

void draw(const BossScene& fight) {
  const auto local = fight.scene.at(footOf(fight.round));
  const double clock = fight.scene.clock;
  switch (fight.boss.stage) {
  case RoundStage::waiting:
    if (fight.isNext())
      drawVacuumFigure(fight.scene.canvas,
                       {.bagSize = 0.9 + 0.05 * wave(clock, 3), .patches = fight.round.number - 1},
                       clock);
    return;
  case RoundStage::fighting:
    return drawFighting(fight);
  case RoundStage::won:
    break;
  }
  if (fight.round.number == kRounds)
    drawDefeat(fight, fight.secondsSinceWon());
  else
    drawRetreat(fight, fight.secondsSinceWon());
}

void showCue(Effect& effect, BossCue cue) {
  constexpr Vec kToBag{36 * kPixel, -54 * kPixel};
  switch (cue) {
  case BossCue::wake:
    return effect.add(dust(16, 160, -kPi / 2, kPi));
  case BossCue::warn:
    return effect.add(dust(4, 90, kPi, 0.8));
  case BossCue::attack:
    return effect.add(sparks(kCream, 6, 110));
  case BossCue::beaten:
    effect.add(sparks(kGold, 24, 320), kToBag);
    break;
  case BossCue::hurt:
    break;
  }
  effect.add(ring(kCream, 56), kToBag);
  effect.add({ParticleShape::puff, kFluff, 22, 7, 0.9, 220}, kToBag);
}

} // namespace
} // namespace big_vacuum

const BossArt kBigVacuumArt{.draw = big_vacuum::draw, .showCue = big_vacuum::showCue};

} // namespace pcat::view
