#pragma once

#include "view/canvas/canvas.hpp"

#include <array>

namespace pcat::view {

enum class Mood : std::uint8_t { alert, happy, hurt };

/// How the cat holds itself. The shares from 0 to 1 blend, so that no change of pose is a jump.
struct Pose {
  Point stretch{1, 1}; ///< About its feet.
  double tilt = 0;
  double facing = 1; ///< From -1 to 1, passing through 0 as it turns.
  Point gaze;        ///< No longer than 1.
  double eyelids = 0;
  double earFlick = 0;
  Mood mood = Mood::alert;

  double running = 0;
  double stride = 0; ///< In steps.
  double airborne = 0;
  double rising = 0; ///< From -1 in a fall to 1 in a jump.
  double clinging = 0;
  double sitting = 0;
  double washing = 0;
  double lick = 0; ///< From -1 to 1: where the paw is in its stroke.

  double swimming = 0;
  double crouching = 0; ///< Just before a pounce.
  double pouncing = 0;
  double belled = 0;    ///< Whether it wears the collar with the bell.
  double bellSwing = 0; ///< An angle.

  double winged = 0;
  double wingBeat = 0; ///< From -1 (down) to 1 (up).
  double curled = 0;
  double spin = 0;

  /// The direction of each joint, from the root to the tip.
  std::array<Point, 8> tail{};
};

struct Coat {
  Colour fur = rgb(0x262238);
  Colour bib = kCream;
  Colour eyes = rgb(0xffd84d);
  Colour rim = kClear; ///< Sets it off from a dark backdrop.
  Colour bell = kGold;
  Colour stripes = kClear;
  Colour outline = kClear; ///< Sets a pale coat off from a pale backdrop, where it has no rim.
};

constexpr Colour kCollarColour = rgb(0xe8404f);

/// How much a jump stretches the cat: see `Effect::catSquash`.
constexpr double kJumpSquash = -0.3;

/// The fur of a cat that has touched a pipe.
constexpr Colour kScaldedFur = rgb(0xf01828);

/// Where a joint of the tail points when the cat keeps still.
Point restingTail(const Pose& pose, std::size_t joint, double seconds);

/// A cat that sits still. Its tail and eyes move with `seconds`.
Pose sittingPose(double seconds);

/// Draws the cat in px, about the centre of its circle.
void drawCat(Canvas& canvas, const Pose& pose, const Coat& coat);

/// The eyes, muzzle and whiskers alone.
void drawFace(Canvas& canvas, const Pose& pose, const Coat& coat);

/// The round bell that gives the pounce.
void drawBell(Canvas& canvas, Point centre, double radius, Colour colour);

/// A wing that points to the left from the origin, about 11 px long.
void drawWing(Canvas& canvas);

} // namespace pcat::view
