#pragma once

#include "game/progress/medals.hpp"
#include "ui/widgets/painter.hpp"

#include <span>

// The pieces that every screen is made of.
namespace pcat::ui {

constexpr double kEdge = 16;            ///< Left clear along the sides of the screen.
constexpr double kEdgeRow = kEdge + 21; ///< From an edge to the middle of the pills along it.

/// Dims the scene behind a menu.
void drawShade(const Painter& painter);

/// A cream card with a shadow.
void drawCard(const Painter& painter, const Rect& rect, double radius = 26);

/// The same with a cat's ears, and whiskers round its heading.
void drawCatCard(const Painter& painter, const Rect& rect, std::string_view heading);

/// A dark rounded strip that keeps light text readable over any world.
void drawPill(const Painter& painter, const Rect& rect);

/// Marked with one, two or three stars, so that its colour is not needed.
void drawMedal(const Painter& painter, Point centre, double size, game::Medal medal);

/// The size of something that popped up `seconds` ago: too large at first, and soon 1.
double popped(double seconds);

/// A fish for each that can be caught, from `left`: whole if caught, and else only its bones.
/// Past five, it is a count. The last one caught is `swell` times as large.
void drawCatch(const Painter& painter, Point left, double size, int caught, int all, Colour text,
               double swell = 1);
double catchWidth(double size, int all);

void drawTick(const Painter& painter, Point centre, double size, Colour colour);
void drawCross(const Painter& painter, Point centre, double size, Colour colour);
void drawLock(const Painter& painter, Point centre, double size, Colour colour);

/// Points right for a `direction` of 1, and left for -1.
void drawChevron(const Painter& painter, Point centre, double size, int direction, Colour colour);

/// A control's name on a key, from `left`.
void drawKeyCap(const Painter& painter, Point left, std::string_view control, Colour face = kCream);
double keyCapWidth(const Painter& painter, std::string_view control);

/// A control and what it does. With no control, it is plain text.
struct Prompt {
  std::string control;
  std::string text;
};

/// A row of prompts on a pill, each control on a key cap. Returns the pill.
Rect drawPrompts(const Painter& painter, Point at, Align align, std::span<const Prompt> prompts);

inline Rect drawPrompts(const Painter& painter, Point at, Align align,
                        std::initializer_list<Prompt> prompts) {
  return drawPrompts(painter, at, align, {prompts.begin(), prompts.size()});
}

} // namespace pcat::ui
