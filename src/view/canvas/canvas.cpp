// The batch, and shapes with hard edges. canvas_smooth.cpp has the others.
#include "view/canvas/canvas.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/OpenGL.hpp>

#include <string_view>

namespace pcat::view {
namespace {

/// In vertices. A software renderer needs memory for each triangle until it has drawn the batch.
constexpr std::size_t kLargestBatch = 3000;

/// Mesa's software renderer has a quick way to fill rectangles, but takes it only if they are
/// handed over alone. And it keeps buffers for as many batches as were ever waiting at once. So it
/// gets one batch at a time. A GPU is better left to run ahead.
void awaitSoftwareRenderer() {
  static const bool software =
      std::string_view{reinterpret_cast<const char*>(glGetString(GL_RENDERER))}.starts_with(
          "llvmpipe");
  if (software)
    glFinish();
}

} // namespace

void Canvas::begin(sf::RenderTarget& target) {
  const sf::Vector2f size(target.getSize());
  target.setView(sf::View(size / 2.F, size));
  target_ = &target;
  size_ = {static_cast<int>(size.x), static_cast<int>(size.y)};
  covering_ = false;
  vertices_.clear();
}

void Canvas::flush() {
  if (vertices_.empty())
    return;
  // Colours are already multiplied by their opacity, which a software renderer blends faster.
  const sf::BlendMode over(sf::BlendMode::Factor::One, sf::BlendMode::Factor::OneMinusSrcAlpha);
  target_->draw(vertices_.data(), vertices_.size(), sf::PrimitiveType::Triangles,
                covering_ ? sf::BlendNone : over);
  vertices_.clear();
}

void Canvas::clear(Colour colour) {
  vertices_.clear();
  target_->clear({colour.red, colour.green, colour.blue, colour.alpha});
}

void Canvas::startBatch(bool covering) {
  if (!vertices_.empty()) {
    flush();
    awaitSoftwareRenderer();
  }
  covering_ = covering;
}

void Canvas::cover(const Rect& rect, Colour top, Colour bottom) {
  if (cut_)
    return gradient(rect, top, bottom);
  // It is cut to the screen here, since the driver would cut it into plain triangles.
  const Point from = toScreen(rect.corner());
  const Point to = toScreen({rect.right(), rect.bottom()});
  const auto corner = [&](double x, double y) {
    const Point at{std::clamp(x, 0.0, 1.0 * size_.width), std::clamp(y, 0.0, 1.0 * size_.height)};
    return vertex(at, mix(top, bottom, (at.y - from.y) / (to.y - from.y)));
  };
  if (to.y <= from.y)
    return;
  const sf::Vertex first = corner(from.x, from.y);
  const sf::Vertex last = corner(to.x, to.y);
  if (!shows(first, first, last))
    return;
  if (!covering_)
    startBatch(true);
  vertices_.insert(vertices_.end(),
                   {first, corner(to.x, from.y), last, first, last, corner(from.x, to.y)});
}

void Canvas::gradient(const Rect& rect, Colour top, Colour bottom) {
  quad(rect.corner(), {rect.right(), rect.top}, {rect.right(), rect.bottom()},
       {rect.left, rect.bottom()}, top, bottom);
}

void Canvas::triangle(Point a, Point b, Point c, Colour colour) {
  addTriangle(vertex(toScreen(a), colour), vertex(toScreen(b), colour),
              vertex(toScreen(c), colour));
}

void Canvas::quad(Point a, Point b, Point c, Point d, Colour first, Colour second) {
  addQuad(vertex(toScreen(a), first), vertex(toScreen(b), first), vertex(toScreen(c), second),
          vertex(toScreen(d), second));
}

void Canvas::fringe(Point from, Point to, Colour colour) {
  const Point a = toScreen(from);
  const Point b = toScreen(to);
  if (a == b)
    return;
  const bool mirrored = space_.right.x * space_.down.y < space_.right.y * space_.down.x;
  const Point out = Point{b.y - a.y, a.x - b.x} / (mirrored ? -length(b - a) : length(b - a));
  const Colour clear = faded(colour, 0);
  addQuad(vertex(a, colour), vertex(b, colour), vertex(b + out, clear), vertex(a + out, clear));
}

Canvas::Local::Local(Canvas& canvas, Point origin, Point stretch, double angle, double opacity)
    : canvas_(canvas), outer_(canvas.space_) {
  const Point turn = angle == 0 ? Point{1, 0} : toward(angle);
  const Point right = (outer_.right * turn.x + outer_.down * turn.y) * stretch.x;
  const Point down = (outer_.down * turn.x - outer_.right * turn.y) * stretch.y;
  canvas.space_ = {canvas.toScreen(origin), right, down, (length(right) + length(down)) / 2,
                   outer_.opacity * opacity};
}

sf::Vertex Canvas::vertex(Point onScreen, Colour colour) const {
  sf::Vertex result;
  result.position = {static_cast<float>(onScreen.x), static_cast<float>(onScreen.y)};
  colour = tinted(colour, tint_);
  const std::uint8_t alpha = faded(colour, space_.opacity).alpha;
  result.color.r = static_cast<std::uint8_t>(colour.red * alpha / 255);
  result.color.g = static_cast<std::uint8_t>(colour.green * alpha / 255);
  result.color.b = static_cast<std::uint8_t>(colour.blue * alpha / 255);
  result.color.a = alpha;
  return result;
}

bool Canvas::shows(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c) const {
  const auto [left, right] = std::minmax<double>({a.position.x, b.position.x, c.position.x});
  const auto [top, bottom] = std::minmax<double>({a.position.y, b.position.y, c.position.y});
  return right > 0 && bottom > 0 && left < size_.width && top < size_.height &&
         !(hidden_ && hidden_({left, top, right - left, bottom - top}));
}

void Canvas::addTriangle(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c) {
  if (cut_)
    addCutTriangle({a, b, c}, *cut_);
  else
    addWholeTriangle(a, b, c);
}

void Canvas::addWholeTriangle(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c) {
  if (!shows(a, b, c))
    return;
  if (covering_)
    startBatch(false);
  vertices_.push_back(a);
  vertices_.push_back(b);
  vertices_.push_back(c);
  if (vertices_.size() >= kLargestBatch)
    startBatch(false);
}

void Canvas::addQuad(const sf::Vertex& a, const sf::Vertex& b, const sf::Vertex& c,
                     const sf::Vertex& d) {
  addTriangle(a, b, c);
  addTriangle(a, c, d);
}

} // namespace pcat::view
