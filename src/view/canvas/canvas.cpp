// Shapes with hard edges. canvas_smooth.cpp has the others.
#include "view/canvas/canvas.hpp"

namespace pcat::view {

void Canvas::image(const SharedImage& image, Point corner, Colour tint) {
  const Size size = image->size;
  if (shows(std::array{corner, corner + Point{1.0 * size.width, 1.0 * size.height}}))
    target_.image(image, static_cast<int>(std::floor(corner.x)),
                  static_cast<int>(std::floor(corner.y)), toPixel(faded(tint, space_.opacity)));
}

void Canvas::gradient(const Rect& rect, Colour top, Colour bottom) {
  const Point from = toScreen(rect.corner());
  const Point to = toScreen({rect.right(), rect.bottom()});
  const bool upright = space_.right.y == 0 && space_.down.x == 0 && from.y <= to.y;
  if (cut_ || !upright)
    quad(rect.corner(), {rect.right(), rect.top}, {rect.right(), rect.bottom()},
         {rect.left, rect.bottom()}, top, bottom);
  else if (shows(std::array{from, to}))
    target_.rect({std::min(from.x, to.x), from.y, std::abs(to.x - from.x), to.y - from.y},
                 {pixelOf(top), pixelOf(bottom)});
}

void Canvas::triangle(Point a, Point b, Point c, Colour colour) {
  const std::array at{toScreen(a), toScreen(b), toScreen(c)};
  if (shows(at))
    addTriangle(corner(at[0]), corner(at[1]), corner(at[2]), {pixelOf(colour), pixelOf(colour)});
}

void Canvas::quad(Point a, Point b, Point c, Point d, Colour first, Colour second) {
  const std::array at{toScreen(a), toScreen(b), toScreen(c), toScreen(d)};
  if (shows(at))
    addQuad(corner(at[0]), corner(at[1]), corner(at[2], 1), corner(at[3], 1),
            {pixelOf(first), pixelOf(second)});
}

void Canvas::fringe(Point from, Point to, Colour colour) {
  const Point a = toScreen(from);
  const Point b = toScreen(to);
  if (a == b || !shows(std::array{a, b}, 1))
    return;
  const bool mirrored = space_.right.x * space_.down.y < space_.right.y * space_.down.x;
  const Point out = Point{b.y - a.y, a.x - b.x} / (mirrored ? -length(b - a) : length(b - a));
  addStrip({corner(a), corner(b), corner(b + out, 1), corner(a + out, 1)}, {pixelOf(colour)});
}

Canvas::Local::Local(Canvas& canvas, Point origin, Point stretch, double angle, double opacity)
    : canvas_(canvas), outer_(canvas.space_) {
  const Point turn = angle == 0 ? Point{1, 0} : toward(angle);
  const Point right = (outer_.right * turn.x + outer_.down * turn.y) * stretch.x;
  const Point down = (outer_.down * turn.x - outer_.right * turn.y) * stretch.y;
  canvas.space_ = {canvas.toScreen(origin), right, down, (length(right) + length(down)) / 2,
                   outer_.opacity * opacity};
}

Pixel Canvas::pixelOf(Colour colour) const {
  return toPixel(faded(tinted(colour, tint_), space_.opacity));
}

/// Whether anything can be seen of a shape that stays within `margin` of the box round some points.
bool Canvas::shows(std::span<const Point> onScreen, double margin) const {
  Point least = onScreen.front();
  Point most = least;
  for (const Point point : onScreen) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  const Rect box = Rect{least.x, least.y, most.x - least.x, most.y - least.y}.grown(margin);
  return box.right() > 0 && box.bottom() > 0 && box.left < size_.width && box.top < size_.height &&
         !(hidden_ && hidden_(box));
}

void Canvas::addTriangle(const Corner& a, const Corner& b, const Corner& c, Shade shade) {
  if (cut_)
    addCutTriangle({a, b, c}, shade, *cut_);
  else
    target_.triangle(a, b, c, shade);
}

void Canvas::addQuad(const Corner& a, const Corner& b, const Corner& c, const Corner& d,
                     Shade shade) {
  addTriangle(a, b, c, shade);
  addTriangle(a, c, d, shade);
}

void Canvas::addStrip(const std::array<Corner, 4>& corners, Shade shade) {
  if (cut_)
    addQuad(corners[0], corners[1], corners[2], corners[3], shade);
  else
    target_.strip(corners, shade);
}

} // namespace pcat::view
