#pragma once

#include "view/canvas/motion.hpp"
#include "view/scene/scene.hpp"

#include <functional>

namespace pcat::view {

/// One layer of a backdrop or of the weather. While it lives, the canvas draws on it: in px, with
/// the horizon at y = 0, which is about 180 px from the top of the screen and 110 from the bottom.
class ParallaxLayer {
public:
  /// `nearness` is how fast it scrolls: 0 for the sky, and 1 for the level itself.
  ParallaxLayer(const Scene& scene, double nearness);

  /// The part of the layer that is on screen.
  const Rect& view() const { return view_; }

  /// The x that lies a share of the way across the whole picture.
  double across(double share) const;

  /// Calls `visit(number, x)` every `spacing` px, for all that could show if it is `reach` wide.
  template <typename Visit>
  void every(double spacing, double reach, Visit visit) const {
    for (auto i = static_cast<std::int64_t>(std::floor((view_.left - reach) / spacing));
         static_cast<double>(i) * spacing < view_.right() + reach; ++i)
      visit(i, static_cast<double>(i) * spacing);
  }

  /// Scatters `count` things over each screenful, all drifting at about `velocity` px/s, and calls
  /// `visit(at, luck)` for those in view. `luck` is from 0 to 1, and stays with its thing.
  void scatter(int count, Point velocity, const std::function<void(Point, double)>& visit) const;

  /// The same, but not indoors, underground or under water.
  void scatterOutdoors(int count, Point velocity,
                       const std::function<void(Point, double)>& visit) const;

  /// Shades from the palette's sky down to the horizon, and a little way below. At night it has
  /// stars.
  void drawSky() const;
  Colour skyAt(double y) const;

  /// An opaque strip right across, from `top` down to `bottom`.
  void drawStrip(double top, double bottom, Colour upper, Colour lower) const;

  /// Land, from a skyline that is never below `foot`, down into mist. It stops at `bottom`, where
  /// nearer layers have taken over.
  void drawRidge(const std::function<double(double)>& skyline, double step, double foot,
                 double bottom, Colour colour) const;

  /// Land below `foot` alone.
  void drawLand(double foot, double bottom, Colour colour) const;

private:
  void drawStars() const;

  /// The y of each of the sky's three colours.
  std::array<double, 3> skyStops() const;

  const Scene& scene_;
  Point origin_; ///< On screen.
  Rect view_;
  Canvas::Local local_;
};

/// For `ParallaxLayer::drawLand`: as far down as the screen goes.
constexpr double kAllTheWay = 1e9;

/// Rolling land, from -1 to 1, with hills about `width` apart.
inline double hills(double x, double width, double seed) {
  return 0.62 * wave(x, width, seed) + 0.38 * wave(x, width * 0.413, seed * 3.1);
}

/// A flat-bottomed heap of cloud, about 4 times `size` across.
void drawCloud(Canvas& canvas, Point base, double size, double luck, Colour colour);

} // namespace pcat::view
