#include "view/bubbles.hpp"

#include "view/canvas/motion.hpp"

#include <tuple>

namespace pcat::view {
namespace {

/// In cells: how near the cat must come to read a sign.
constexpr int kEarshot = 5;

constexpr double kSecondsToOpen = 0.16;

/// No more than a bubble can hold, cut between two characters.
std::string_view shortened(std::string_view text) {
  std::size_t end = 400;
  while (end > 0 && end < text.size() && (text[end] & 0xc0) == 0x80)
    --end;
  return text.substr(0, end);
}

std::optional<CellPos> nearestSign(const Level& level, Vec from) {
  const CellPos middle = cellPosOf(from);
  std::optional<CellPos> nearest;
  double best = kEarshot * 16;
  for (int row = middle.row - kEarshot; row <= middle.row + kEarshot; ++row) {
    for (int column = middle.column - kEarshot; column <= middle.column + kEarshot; ++column) {
      const CellPos place{column, row};
      const double distance = length(toPoint(place.box().centre() - from));
      if (level.tile(place) == Tile::sign && distance < best) {
        best = distance;
        nearest = place;
      }
    }
  }
  return nearest;
}

std::size_t numberOf(const Level& level, CellPos sign) {
  const auto before = [](CellPos a, CellPos b) {
    return std::tie(a.column, a.row) < std::tie(b.column, b.row);
  };
  const std::vector<CellPos>& signs = level.signs();
  return std::lower_bound(signs.begin(), signs.end(), sign, before) - signs.begin();
}

} // namespace

void Bubbles::advance(const Level& level, const Cat& cat, double seconds) {
  // One bubble closes before the next opens.
  const std::optional<CellPos> nearest = nearestSign(level, cat.centre());
  if (nearest != open_)
    openness_ -= seconds / kSecondsToOpen;
  if (openness_ <= 0)
    open_ = nearest;
  if (nearest == open_)
    openness_ = open_ ? std::min(1.0, std::max(openness_, 0.0) + seconds / kSecondsToOpen) : 0;
}

void Bubbles::draw(const Scene& scene, const Font& font) const {
  if (open_)
    drawBubble(scene, font, *open_, ramp(openness_, 0, 1));
}

void Bubbles::drawAll(const Scene& scene, const Font& font) const {
  scene.forEachCell(8, [&](CellPos place) {
    if (scene.level.tile(place) == Tile::sign)
      drawBubble(scene, font, place, 0.85);
  });
}

void Bubbles::drawBubble(const Scene& scene, const Font& font, CellPos sign,
                         double openness) const {
  const std::size_t number = numberOf(scene.level, sign);
  if (number >= texts_.size() || texts_[number].empty())
    return;
  Canvas& canvas = scene.canvas;
  const double px = scene.projection.scale();
  const TextStyle style{.size = 8.4 * px, .colour = kInk, .align = Align::centre};
  const auto lines = font.wrap(shortened(texts_[number]), 150 * px, style);
  const double pitch = std::floor(Font::lineHeight(style));
  Rect bubble{0, 0, 0, pitch * static_cast<double>(lines.size()) + 8 * px};
  for (const std::string& line : lines)
    bubble.width = std::max(bubble.width, font.width(line, style) + 14 * px);

  // It floats clear of a cat that walks by, and slides to stay in the picture.
  const Point tip = scene.projection.toScreen(sign.box().corner()) + Point{8, -9} * px;
  const Rect room = scene.picture.grown(-4 * px);
  bubble.left =
      std::max(room.left, std::min(tip.x - bubble.width / 2, room.right() - bubble.width));
  bubble.top = std::max(room.top, tip.y - 5 * px - bubble.height);

  const Canvas::Local rising(canvas, {0, (1 - openness) * 4 * px}, {1, 1}, 0, openness);
  canvas.roundedRect(bubble.moved({0, 1.2 * px}), 6 * px, faded(kInk, 0.2));
  canvas.roundedRect(bubble, 6 * px, kCream);
  if (bubble.top > room.top)
    canvas.polygon({tip, tip + Point{-4, -5.4} * px, tip + Point{4, -5.4} * px}, kCream);
  Point at{bubble.centre().x, bubble.top + 4 * px + pitch / 2};
  for (const std::string& line : lines) {
    font.draw(canvas, line, at, style);
    at.y += pitch;
  }
}

} // namespace pcat::view
