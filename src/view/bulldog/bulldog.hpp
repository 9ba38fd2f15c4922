#pragma once

#include "view/canvas/canvas.hpp"

#include <array>

// A bulldog in a studded collar, which is both the ordinary dog and the big one. Each mood is a
// pose, and one figure is drawn from it. All is in px from the ground under its middle, with the
// dog facing right.

namespace pcat::view::bulldog {

constexpr Colour kOutline = rgb(0x3d2530);

struct Colours {
  Colour fur;
  Colour patch;
  Colour outline;
};

enum class Eyes : std::uint8_t { shut, fierce, weary, spinning };

struct Pose {
  Point body{-3, -10};
  Point bodyRadii{10.4, 6.6};
  double bodyTilt = 0;
  Point head{6, -14};
  double headTilt = 0;
  std::array<Point, 2> hindPaws{{{-6.5, -1.6}, {-9.5, -1.6}}}; ///< The far one, then the near one.
  std::array<Point, 2> frontPaws{{{6.5, -1.6}, {2.5, -1.6}}};
  double tail = 0; ///< Its angle from upright.
  double ears = 0; ///< How far they swing back and up.
  double jaw = 0;  ///< From 0, shut, to 1.
  double tongue = 0;
  Eyes eyes = Eyes::fierce;
  Point gaze{0.9, 0.4}; ///< Where its open eyes look. It is about 1 long.
};

Pose asleep(double clock);
/// `snap` goes from 0 to 1 and back with each bark.
Pose barking(double clock, double snap);
/// `stride` counts its bounds, and `pace` is 1 at full speed.
Pose chasing(double clock, double stride, double pace);
Pose panting(double clock);
Pose dazed(double clock);

void drawFigure(Canvas& canvas, const Pose& pose, const Colours& colours, double clock);

// ---- What shows a mood besides the pose

/// The letters must read the right way round, so `facing` undoes the dog's mirror.
void drawSnores(Canvas& canvas, double clock, double facing);
/// An exclamation mark that came up `since` seconds ago, and the lines of a bark.
void drawWarning(Canvas& canvas, double since, double snap);
void drawKickedDust(Canvas& canvas, double stride, double pace);
void drawSweat(Canvas& canvas, double clock);
void drawCirclingStars(Canvas& canvas, double clock);

} // namespace pcat::view::bulldog
