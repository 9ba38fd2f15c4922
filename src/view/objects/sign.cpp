#include "view/objects/sign.hpp"

#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"

#include <tuple>

namespace pcat::view {
namespace {

/// In cells: how near the cat must come to read a sign.
constexpr int kReadingDistance = 5;

constexpr double kSecondsToOpen = 0.16;

/// In characters: a bubble holds no more than this.
constexpr std::size_t kLongestText = 400;

void drawSign(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Colour wood = scene.palette.timber;
  const Colour shade = darker(wood, 0.55);
  canvas.rect({7, 8, 2, footingOf(scene.level, place) - 8}, shade);
  const Canvas::Local board(canvas, {8, 5.5}, {1, 1}, -0.05);
  canvas.roundedRect({-7, -5, 14, 10}, 2, shade);
  canvas.roundedRect({-6.2, -4.3, 12.4, 8.3}, 1.4, lighter(wood, 0.25));
  canvas.rect({-4, -2, 8, 1}, shade);
  canvas.rect({-4, 0.6, 5.5, 1}, shade);
}

std::optional<CellPos> nearestSign(const Level& level, Vec from) {
  const CellPos middle = cellPosOf(from);
  std::optional<CellPos> nearest;
  double best = kReadingDistance * 16;
  for (int row = middle.row - kReadingDistance; row <= middle.row + kReadingDistance; ++row) {
    for (int column = middle.column - kReadingDistance; column <= middle.column + kReadingDistance;
         ++column) {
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

/// A bubble laid out on the screen.
struct Bubble {
  std::vector<std::string> lines;
  TextStyle style;
  double linePitch = 0;
  Rect rect;
  std::optional<Point> tip; ///< None if the edge of the screen has pushed it over the sign.
  double down = 1;          ///< -1 for a sign that hangs from a ceiling, and so speaks from below.
};

Bubble layOut(const Scene& scene, const Font& font, CellPos sign, std::string_view text) {
  const double px = scene.projection.scale();
  const TextStyle style{.size = 8.4 * px, .colour = kInk, .align = Align::centre};
  Bubble bubble{font.wrap(firstCharacters(text, kLongestText), 150 * px, style), style,
                std::floor(Font::lineHeight(style))};
  Rect& rect = bubble.rect;
  rect.height = bubble.linePitch * static_cast<double>(bubble.lines.size()) + 8 * px;
  for (const std::string& line : bubble.lines)
    rect.width = std::max(rect.width, font.width(line, style) + 14 * px);

  // It floats clear of a cat that walks by, and slides to stay in the picture.
  bubble.down = scene.level.frameAt(sign).down();
  const Point tip =
      scene.projection.toScreen(sign.box().corner()) + Point{8, 8 - 17 * bubble.down} * px;
  const Rect room = scene.picture.grown(-4 * px);
  rect.left = std::max(room.left, std::min(tip.x - rect.width / 2, room.right() - rect.width));
  const double wanted = bubble.down > 0 ? tip.y - 5 * px - rect.height : tip.y + 5 * px;
  rect.top =
      bubble.down > 0 ? std::max(room.top, wanted) : std::min(room.bottom() - rect.height, wanted);
  if (rect.top == wanted)
    bubble.tip = tip;
  return bubble;
}

/// A bubble rises and fades in as it opens.
Canvas::Local opening(const Scene& scene, double openness) {
  return {scene.canvas, {0, (1 - openness) * 4 * scene.projection.scale()}, {1, 1}, 0, openness};
}

void drawWords(const Scene& scene, const Font& font, const Bubble& bubble) {
  Point at{bubble.rect.centre().x,
           bubble.rect.top + 4 * scene.projection.scale() + bubble.linePitch / 2};
  for (const std::string& line : bubble.lines) {
    font.draw(scene.canvas, line, at, bubble.style);
    at.y += bubble.linePitch;
  }
}

void drawSpeechBubble(const Scene& scene, const Font& font, const Bubble& bubble, double openness) {
  if (bubble.lines.empty())
    return;
  const double px = scene.projection.scale();
  const auto local = opening(scene, openness);
  scene.canvas.roundedRect(bubble.rect.moved({0, 1.2 * px}), 6 * px, faded(kInk, 0.2));
  scene.canvas.roundedRect(bubble.rect, 6 * px, kCream);
  if (const auto tip = bubble.tip)
    scene.canvas.polygon(
        {*tip, *tip + Point{-4, -5.4 * bubble.down} * px, *tip + Point{4, -5.4 * bubble.down} * px},
        kCream);
  drawWords(scene, font, bubble);
}

} // namespace

const ObjectArt kSignArt = TileArt{drawSign, drawNothing};

void SpeechBubbles::advance(const Level& level, const Cat& cat, double seconds) {
  // One bubble closes before the next opens.
  const std::optional<CellPos> nearest = nearestSign(level, cat.centre());
  if (nearest != open_)
    openness_ -= seconds / kSecondsToOpen;
  if (openness_ <= 0)
    open_ = nearest;
  if (nearest == open_)
    openness_ = open_ ? std::min(1.0, std::max(openness_, 0.0) + seconds / kSecondsToOpen) : 0;
}

void SpeechBubbles::draw(const Scene& scene, const Font& font) const {
  if (open_)
    drawSpeechBubble(scene, font, layOut(scene, font, *open_, textOf(scene.level, *open_)),
                     ramp(openness_, 0, 1));
}

void SpeechBubbles::drawWordsOverCat(const Scene& scene, const Font& font) const {
  if (!open_)
    return;
  Bubble bubble = layOut(scene, font, *open_, textOf(scene.level, *open_));
  const Point cat = scene.projection.toScreen(scene.moment.cat().centre());
  if (!bubble.rect.grown(8 * scene.projection.scale()).contains(cat))
    return;
  bubble.style.outline = kCream; // Dark letters need it against dark fur.
  const auto local = opening(scene, ramp(openness_, 0, 1));
  drawWords(scene, font, bubble);
}

void SpeechBubbles::drawAll(const Scene& scene, const Font& font) const {
  scene.forEachCell(8, [&](CellPos place) {
    if (scene.level.tile(place) == Tile::sign && !textOf(scene.level, place).empty())
      drawSpeechBubble(scene, font, layOut(scene, font, place, textOf(scene.level, place)), 0.85);
  });
}

std::string_view SpeechBubbles::textOf(const Level& level, CellPos sign) const {
  const auto before = [](CellPos a, CellPos b) {
    return std::tie(a.column, a.row) < std::tie(b.column, b.row);
  };
  const std::vector<CellPos>& signs = level.signs();
  const std::size_t number =
      std::lower_bound(signs.begin(), signs.end(), sign, before) - signs.begin();
  return number < texts_.size() ? texts_[number] : std::string_view{};
}

} // namespace pcat::view
