#pragma once

#include "view/pixels/target.hpp"

#include <array>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

namespace pcat::view {

/// Turns shapes into the few simple ones that a `Target` paints.
///
/// Curved and slanted edges fade out over one screen pixel, which looks like multisampling at a
/// small part of its cost.
class Canvas {
public:
  /// One unit is one pixel of `target`.
  explicit Canvas(Target& target) : target_(target), size_(target.size()) {}

  Size size() const { return size_; }

  /// Replaces every pixel.
  void clear(Colour colour) { target_.clear(toPixel(colour)); }

  /// Stamps an image pixel for pixel, multiplied by `tint`. `corner` is on the screen.
  void image(const SharedImage& image, Point corner, Colour tint = kWhite);

  /// While off, smooth shapes get no fringe, which saves two triangles in three. It is not missed
  /// on a shape whose colour is close to what lies behind it.
  void setSmoothing(bool on) { smoothing_ = on; }

  /// Leaves out each shape whose bounds on screen pass this test, until it is set to nothing.
  void skipWhere(std::function<bool(const Rect&)> hidden) { hidden_ = std::move(hidden); }

  // ---- Hard edges, for what lies on whole pixels or meets another shape.

  void rect(const Rect& rect, Colour colour) { gradient(rect, colour, colour); }
  void gradient(const Rect& rect, Colour top, Colour bottom);
  void triangle(Point a, Point b, Point c, Colour colour);
  void quad(Point a, Point b, Point c, Point d, Colour colour) { quad(a, b, c, d, colour, colour); }
  /// Shaded from the side a-b to the side c-d.
  void quad(Point a, Point b, Point c, Point d, Colour first, Colour second);
  /// Softens a hard edge, on the side that is up when it runs to the right.
  void fringe(Point from, Point to, Colour colour);

  // ---- Smooth edges.

  /// All of the outline must be in sight of the mean of its points, as in any convex shape or star.
  void polygon(std::span<const Point> points, Colour colour);
  void polygon(std::initializer_list<Point> points, Colour colour) {
    polygon({points.begin(), points.size()}, colour);
  }
  void circle(Point centre, double radius, Colour colour) {
    ellipse(centre, {radius, radius}, colour);
  }
  void ellipse(Point centre, Point radii, Colour colour, double angle = 0);
  void roundedRect(const Rect& rect, double radius, Colour colour);
  /// Fades from `colour` at the centre to nothing at the radius.
  void glow(Point centre, double radius, Colour colour);

  /// A line with round ends.
  void line(Point from, Point to, double width, Colour colour);
  /// A line through the points, with square ends, whose width changes evenly along it.
  void stroke(std::span<const Point> points, double width, double endWidth, Colour colour);
  void stroke(std::initializer_list<Point> points, double width, Colour colour) {
    stroke({points.begin(), points.size()}, width, width, colour);
  }
  /// A stroke that bends toward `control`.
  void curve(Point from, Point control, Point to, double width, double endWidth, Colour colour);
  void arc(Point centre, double radius, double from, double to, double width, Colour colour);
  void ring(Point centre, double radius, double width, Colour colour);
  /// The outline of a rounded rectangle, drawn inside it.
  void roundedFrame(const Rect& rect, double radius, double width, Colour colour);

  /// Where a point of the present `Local` space lies on the screen.
  Point toScreen(Point p) const { return space_.origin + space_.right * p.x + space_.down * p.y; }

private:
  struct Space {
    Point origin;
    Point right{1, 0};
    Point down{0, 1};
    double scale = 1; ///< The mean length of those two.
    double opacity = 1;
  };

public:
  /// While it lives, shapes are stretched, turned, faded, and then moved to `origin`. They nest.
  class Local {
  public:
    Local(Canvas& canvas, Point origin, Point stretch = {1, 1}, double angle = 0,
          double opacity = 1);
    Local(Canvas& canvas, Point origin, double scale) : Local(canvas, origin, {scale, scale}) {}
    Local(const Local&) = delete;
    Local& operator=(const Local&) = delete;
    ~Local() { canvas_.space_ = outer_; }

  private:
    Canvas& canvas_;
    Space outer_;
  };

  /// While it lives, only what lies on the right of a line is drawn: below it, if it runs to the
  /// right. They do not nest.
  class Cut {
  public:
    Cut(Canvas& canvas, Point from, Point to);
    Cut(const Cut&) = delete;
    Cut& operator=(const Cut&) = delete;
    ~Cut() { canvas_.cut_.reset(); }

  private:
    Canvas& canvas_;
  };

  /// While it lives, shapes are seen under a light of this colour, in place of any earlier one.
  class Tint {
  public:
    Tint(Canvas& canvas, Colour light) : canvas_(canvas), outer_(canvas.tint_) {
      canvas.tint_ = light;
    }
    Tint(const Tint&) = delete;
    Tint& operator=(const Tint&) = delete;
    ~Tint() { canvas_.tint_ = outer_; }

  private:
    Canvas& canvas_;
    Colour outer_;
  };

  /// What the present `Local` space leaves of a colour's opacity.
  double opacity() const { return space_.opacity; }

private:
  struct Line {
    Point from;
    Point to;
  };

  static Corner corner(Point onScreen, double share = 0) {
    return {static_cast<float>(onScreen.x), static_cast<float>(onScreen.y),
            static_cast<float>(share)};
  }
  Pixel pixelOf(Colour colour) const;
  bool shows(std::span<const Point> onScreen, double margin = 0) const;
  void addTriangle(const Corner& a, const Corner& b, const Corner& c, Shade shade);
  void addCutTriangle(const std::array<Corner, 3>& corners, Shade shade, const Line& cut);
  void addQuad(const Corner& a, const Corner& b, const Corner& c, const Corner& d, Shade shade);
  void addStrip(const std::array<Corner, 4>& corners, Shade shade);

  // A smooth shape is traced into `path_`, and then filled or stroked.
  void trace(Point point);
  void traceArc(Point centre, double radius, double from, double to);
  void traceRoundedRect(const Rect& rect, double radius);
  int segmentsFor(double radius, double angle) const;
  Point mitreAt(std::size_t index, bool closed) const;

  void fillPath(Colour colour);
  void fillInside(Pixel paint);
  void addCone(Point centre, double radius, int sides, Colour colour);
  void strokePath(double width, double endWidth, Colour colour, bool closed);

  Target& target_;
  Size size_;
  Space space_;
  bool smoothing_ = true;
  Colour tint_ = kWhite;
  std::function<bool(const Rect&)> hidden_;
  std::optional<Line> cut_;              ///< In screen pixels.
  std::vector<Point> path_;              ///< In screen pixels.
  std::vector<Corner> inside_, outside_; ///< The two edges of the path's fringe.
};

} // namespace pcat::view
