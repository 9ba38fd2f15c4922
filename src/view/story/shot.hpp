#pragma once

#include "view/canvas/motion.hpp"
#include "view/cat/figure.hpp"

// What the scenes of the story share.

namespace pcat::view {

/// Every scene is drawn in this.
constexpr Rect kFrame{0, 0, 640, 360};

/// One moment of a scene.
struct Shot {
  Canvas& canvas;
  double seconds;
  Coat coat;

  /// From 0 to 1 at a steady pace between two times.
  double through(double from, double to) const {
    return std::clamp((seconds - from) / (to - from), 0.0, 1.0);
  }

  /// The same, with a soft start and a soft end.
  double eased(double from, double to) const { return ramp(seconds, from, to); }

  /// Up to 1 just after `from`, and back to 0 just before `to`.
  double during(double from, double to) const {
    return eased(from, from + 0.3) - eased(to - 0.3, to);
  }
};

/// The cat, and the point that it stands on.
struct Acting {
  Point feet;
  Pose pose;
};

/// `share` is how far along it is, from 0 to 1.
Acting running(Point from, Point to, double share, double seconds);
Acting leaping(Point from, Point to, double height, double share, double seconds);

/// For a dark scene.
constexpr Coat withRim(Coat coat) {
  coat.rim = rgb(0xffe6c0);
  return coat;
}

/// Curled up small, and breathing slowly.
Pose sleepingPose(double seconds);

void drawActing(const Shot& shot, const Acting& cat, double size);

/// From the top of the frame down to `horizon`, and plain below that.
void drawSky(Canvas& canvas, const std::array<Colour, 3>& sky, double horizon);

/// Rolling land from about `height` down.
void drawHills(Canvas& canvas, double height, double swell, double seed, Colour colour);

void drawStars(const Shot& shot, double opacity, double sunk = 0);

/// A cloud over the cat's head, with a trail of small ones that leads down to `head`.
void drawThought(Canvas& canvas, Point head, Point centre, double radius, Colour colour);

// The scenes.
void drawShutOut(const Shot& shot);
void drawOverTheFence(const Shot& shot);
void drawOffTheRoof(const Shot& shot);
void drawUpTheBank(const Shot& shot);
void drawThroughTheWindow(const Shot& shot);
void drawFallingAsleep(const Shot& shot);
void drawFloatingAway(const Shot& shot);
void drawWaking(const Shot& shot);

} // namespace pcat::view
