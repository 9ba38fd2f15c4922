#pragma once

#include "game/progress/medals.hpp"
#include "ui/widgets/painter.hpp"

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

/// For a level won with no life lost: a paw on a rosette.
void drawDeathlessBadge(const Painter& painter, Point centre, double size);

/// The size of something that popped up `seconds` ago: too large at first, and soon 1.
double popScale(double seconds);

/// Such as "2 / 3".
std::string fractionText(int part, int all);

/// A fish for each that can be caught, from `left`: whole if caught, and else only its bones.
/// Past five, it is a count. The last one caught is `swell` times as large.
void drawFishRow(const Painter& painter, Point left, double size, int caught, int all, Colour ink,
                 double swell = 1);
double fishRowWidth(double size, int all);

void drawTick(const Painter& painter, Point centre, double size, Colour colour);
void drawCross(const Painter& painter, Point centre, double size, Colour colour);
void drawLock(const Painter& painter, Point centre, double size, Colour colour);

/// Points right for a `direction` of 1, and left for -1.
void drawChevron(const Painter& painter, Point centre, double size, int direction, Colour colour);

} // namespace pcat::ui
