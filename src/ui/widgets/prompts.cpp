#include "ui/widgets/prompts.hpp"

#include "game/input/labels.hpp"
#include "ui/widgets/parts.hpp"

namespace pcat::ui {
namespace {

constexpr double kTextSize = 18;
constexpr double kSmallestText = 11;
constexpr double kPillHeight = 42;
constexpr double kPadding = 16;
constexpr double kGap = 20;
constexpr double kNarrowestCap = 28;
constexpr double kCornerButtonWidth = 170;

view::TextStyle capStyle(double size) {
  return {.size = size, .colour = kInk, .align = Align::centre};
}

double capTextSize(double textSize) { return textSize * 16 / kTextSize; }

/// With the gap between the cap and the text.
double capRoom(const Painter& painter, const Prompt& prompt, double size) {
  return prompt.control.empty() ? 0 : keyCapWidth(painter, prompt.control, capTextSize(size)) + 8;
}

double pillWidth(const Painter& painter, const std::vector<Prompt>& prompts, double size) {
  double width = 2 * kPadding - kGap;
  for (const Prompt& prompt : prompts)
    width += capRoom(painter, prompt, size) + painter.width(prompt.text, {.size = size}) + kGap;
  return width;
}

bool isShape(std::string_view label) {
  return label == game::kCross || label == game::kCircle || label == game::kSquare ||
         label == game::kTriangle;
}

/// A PlayStation pad's face button. A font's shapes would be thin, and each of another size.
void drawShapeButton(view::Canvas& canvas, Point centre, std::string_view label) {
  constexpr double kLine = 2.2;
  const view::Canvas::Local local{canvas, centre};
  const auto outline = [&canvas](const std::vector<Point>& corners, Colour colour) {
    for (std::size_t index = 0; index < corners.size(); ++index)
      canvas.line(corners[index], corners[(index + 1) % corners.size()], kLine, colour);
  };
  canvas.circle({0, 0}, 15, kCream);
  canvas.circle({0, 0}, 13.5, kInk);
  if (label == game::kCross) {
    canvas.line({-5.5, -5.5}, {5.5, 5.5}, kLine, {150, 190, 255});
    canvas.line({-5.5, 5.5}, {5.5, -5.5}, kLine, {150, 190, 255});
  } else if (label == game::kCircle) {
    canvas.ring({0, 0}, 7, kLine, {255, 140, 130});
  } else if (label == game::kSquare) {
    outline({{-5.5, -5.5}, {5.5, -5.5}, {5.5, 5.5}, {-5.5, 5.5}}, {255, 170, 225});
  } else {
    outline({{0, -7.5}, {7, 4.5}, {-7, 4.5}}, {110, 225, 185});
  }
}

} // namespace

double keyCapWidth(const Painter& painter, std::string_view label, double textSize) {
  if (isShape(label))
    return kNarrowestCap;
  return std::max(kNarrowestCap, painter.width(label, capStyle(textSize)) + textSize);
}

void drawKeyCap(const Painter& painter, Point left, std::string_view label, Colour face,
                double textSize) {
  if (isShape(label))
    return drawShapeButton(painter.canvas, {left.x + kNarrowestCap / 2, left.y}, label);
  const Rect cap{left.x, left.y - 14, keyCapWidth(painter, label, textSize), 25};
  painter.canvas.roundedRect({cap.left - 1, cap.top - 1, cap.width + 2, 30}, 8,
                             view::darker(kSand, 0.3));
  painter.canvas.roundedRect(cap, 7, face);
  painter.noteSurface(cap);
  painter.text(label, {cap.centre().x, left.y - 1}, capStyle(textSize));
}

Rect drawPrompts(const Painter& painter, Point at, Align align, const std::vector<Prompt>& prompts,
                 double limit) {
  double size = kTextSize;
  while (size > kSmallestText && pillWidth(painter, prompts, size) > limit)
    --size;
  const double width = pillWidth(painter, prompts, size);
  const Rect pill{at.x - width * static_cast<int>(align) / 2, at.y - kPillHeight / 2, width,
                  kPillHeight};
  drawPill(painter, pill);

  double x = pill.left + kPadding;
  for (const Prompt& prompt : prompts) {
    if (!prompt.control.empty())
      drawKeyCap(painter, {x, at.y}, prompt.control, kCream, capTextSize(size));
    else if (&prompt != &prompts.front())
      painter.canvas.circle({x - kGap / 2, at.y}, 2.5, kGold); // Parts two plain texts.
    x += capRoom(painter, prompt, size);
    painter.text(prompt.text, {x, at.y}, {.size = size});
    x += painter.width(prompt.text, {.size = size}) + kGap;
  }
  return pill;
}

void drawCornerButton(const Painter& painter, const Prompt& prompt) {
  const Rect area = cornerButtonArea(painter.screen);
  drawPrompts(painter, {area.left, area.centre().y}, Align::left, {prompt}, area.width);
}

Rect cornerButtonArea(const Rect& screen) {
  return {kEdge, screen.bottom() - kEdge - kPillHeight, kCornerButtonWidth, kPillHeight};
}

} // namespace pcat::ui
