#pragma once

#include "view/canvas/motion.hpp"
#include "view/scene/scene.hpp"

namespace pcat::view {

/// Turns a material's own colours into those that it has in a world. Ground takes on a little of
/// the world's earth. A back wall fades far into a pale haze, so that nobody tries to stand on it.
class Tint {
public:
  static Tint ofGround(const Palette& palette) { return {palette.ground, 0.16}; }
  static Tint ofWall(const Palette& palette, Colour haze) {
    return {mix(haze, palette.sky[1], 0.2), 0.74};
  }

  Colour operator()(Colour own) const { return mix(own, toward_, share_); }

private:
  Tint(Colour toward, double share) : toward_(toward), share_(share) {}

  Colour toward_;
  double share_;
};

/// Cells in one row that are made of one material. The canvas is in px from the first one's corner.
struct Surface {
  Canvas& canvas;
  Tint tint;
  CellPos first;
  int cells;
  bool detailed; ///< False for a back wall, which is too faint for fine work to be worth its cost.

  double width() const { return 16.0 * cells; }

  /// Calls `visit(number, x)` for the start of each piece, `length` px long, that lies partly on
  /// the surface. The pieces are counted from `offset` px in the level, so they keep their places.
  template <typename Visit>
  void every(double length, double offset, Visit visit) const {
    const double start = 16.0 * first.column - offset;
    for (auto i = static_cast<std::int64_t>(std::floor(start / length));
         static_cast<double>(i) * length < start + width(); ++i)
      visit(i, static_cast<double>(i) * length - start);
  }

  /// From 0 to 1, and always the same for one piece of this row.
  double luck(std::int64_t number, int salt) const { return chance(number, first.row, salt); }

  /// A tinted rectangle, cut off at the ends of the surface.
  void fill(const Rect& rect, Colour own) const {
    const double left = std::max(rect.left, 0.0);
    const double right = std::min(rect.right(), width());
    if (right > left)
      canvas.rect({left, rect.top, right - left, rect.height}, tint(own));
  }
};

/// What an edge is to a cat, whichever way gravity pulls there.
enum class Side : std::uint8_t { floor, wall, ceiling };

/// One side of a cell, where a material ends. The canvas is in px: x runs along the edge from 0 to
/// `length`, and y runs into the material.
struct Edge {
  const Scene& scene;
  Tint tint;
  Side side;
  double length;
  Point inward; ///< {0, 1}, except on a slope, where it is the upright direction.
  std::int64_t seed;
  Point cat; ///< The cat's centre, in the same px. It is far away for a back wall.

  double luck(int piece, int salt = 0) const { return chance(seed, piece, salt); }

  /// A tinted rectangle. On a slope it is sheared, so that it meets the next cell's squarely.
  void fill(const Rect& rect, Colour own) const {
    const auto at = [this](double x, double y) { return Point{x, 0} + inward * y; };
    scene.canvas.quad(at(rect.left, rect.top), at(rect.right(), rect.top),
                      at(rect.right(), rect.bottom()), at(rect.left, rect.bottom()), tint(own));
  }

  /// The same, along the whole edge.
  void strip(double top, double depth, Colour own) const { fill({0, top, length, depth}, own); }

  /// A strip on the very edge, which is smoothed where the edge slopes.
  void rim(double depth, Colour own) const {
    strip(0, depth, own);
    if (length > 16)
      scene.canvas.fringe({0, 0}, {length, 0}, tint(own));
  }

  /// A tinted disc inside the material, where it needs no smooth edge.
  void drawUnderLobe(Point centre, double radius, Colour own) const {
    scene.canvas.setSmoothing(false);
    scene.canvas.circle(centre, radius, tint(own));
    scene.canvas.setSmoothing(true);
  }

  /// From -1 to 1: how far a leaf at `x` leans, in the wind and away from the cat.
  double lean(double x) const {
    if (scene.options.reducedMotion)
      return 0;
    const double closeness = 1 - ramp(view::length(cat - Point{x, -7}), 4, 20);
    return 0.15 * wave(scene.clock, 2.8, luck(0) - x / 60) +
           closeness * std::clamp((x - cat.x) / 4, -0.85, 0.85);
  }
};

/// A pointed leaf that grows from `stem`. It has hard edges, which makes it cheap.
inline void drawLeaf(Canvas& canvas, Point stem, double angle, double size, Colour colour) {
  const Point along = toward(angle) * size;
  const Point across = Point{-along.y, along.x} * 0.3;
  canvas.quad(stem, stem + along * 0.42 + across, stem + along, stem + along * 0.42 - across,
              colour);
}

} // namespace pcat::view
