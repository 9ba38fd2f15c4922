// Each icon is drawn from -10 to 10 both ways.
#include "ui/editor/commands.hpp"
#include "ui/widgets/icons.hpp"
#include "view/canvas/symbols.hpp"

namespace pcat::ui {
namespace {

using view::Canvas;
using view::kPi;

constexpr double kPen = 2.2;

void brush(Canvas& canvas, Colour ink) {
  const Canvas::Local slant{canvas, {}, {1, 1}, kPi / 4};
  canvas.polygon({{-1.4, -12}, {1.4, -12}, {2.6, 1}, {-2.6, 1}}, ink);
  canvas.circle({0, -12}, 1.4, ink);
  canvas.circle({0, 6}, 3.9, ink);
  canvas.polygon({{-3.2, 8}, {3.7, 7}, {2.5, 13.5}}, ink);
}

void hills(Canvas& canvas, Colour ink) {
  canvas.polygon({{-11, 8}, {-4.5, -7}, {-1.5, -7}, {5, 8}}, ink);
  canvas.polygon({{0, 8}, {4.5, -1}, {7, -1}, {11, 8}}, ink);
}

void line(Canvas& canvas, Colour ink) {
  canvas.line({-7, 7}, {7, -7}, kPen, ink);
  for (const double end : {-7.0, 7.0})
    canvas.roundedRect({end - 3, -end - 3, 6, 6}, 1.5, ink);
}

void rectangle(Canvas& canvas, Colour ink) {
  canvas.roundedRect({-9.5, -7.5, 19, 15}, 2.5, view::faded(ink, 0.35));
  canvas.roundedFrame({-9.5, -7.5, 19, 15}, 2.5, kPen, ink);
}

void bucket(Canvas& canvas, Colour ink) {
  canvas.circle({8, 6.5}, 2.5, ink);
  canvas.polygon({{8, 0.5}, {10.2, 5.4}, {5.8, 5.4}}, ink);
  const Canvas::Local tipped{canvas, {-2, 0}, {1, 1}, kPi / 4};
  canvas.roundedFrame({-6, -6, 12, 13}, 2, kPen, ink);
  canvas.polygon({{5, -5}, {5, 6}, {-5, 6}}, ink);
  canvas.arc({0, -5}, 4.6, kPi, 2 * kPi, 1.6, ink);
}

void eraser(Canvas& canvas, Colour ink) {
  canvas.line({-3, 9}, {9, 9}, kPen, ink);
  const Canvas::Local slant{canvas, {0, -0.5}, {1, 1}, kPi / 4};
  canvas.roundedFrame({-5, -9, 10, 18}, 2.5, kPen, ink);
  canvas.roundedRect({-5, -9, 10, 11}, 2.5, ink);
}

void dropper(Canvas& canvas, Colour ink) {
  const Canvas::Local slant{canvas, {}, {1, 1}, kPi / 4};
  canvas.line({0, -9.5}, {0, -5}, 6, ink);
  canvas.line({-4.5, -3.5}, {4.5, -3.5}, kPen, ink);
  canvas.roundedFrame({-3, -5, 6, 14}, 3, 1.7, ink);
  canvas.line({0, 8}, {0, 12}, kPen, ink);
}

void marquee(Canvas& canvas, Colour ink) {
  for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}}) {
    const Canvas::Local turned{canvas, {-1, -1}, corner};
    canvas.line({8, 8}, {3.5, 8}, kPen, ink);
    canvas.line({8, 8}, {8, 3.5}, kPen, ink);
  }
  canvas.polygon({{-1, -1}, {11, 3.5}, {5.5, 5.5}, {3.5, 11}}, ink);
}

void chain(Canvas& canvas, Colour ink) {
  const Canvas::Local slant{canvas, {}, {1, 1}, -kPi / 4};
  for (const double left : {-12.0, 1.0})
    canvas.roundedFrame({left, -4.4, 11, 8.8}, 4.4, kPen, ink);
  canvas.line({-4.5, 0}, {4.5, 0}, kPen, ink);
}

void bars(Canvas& canvas, Colour ink) {
  for (const double y : {-6.5, 0.0, 6.5})
    canvas.line({-8, y}, {8, y}, 2.8, ink);
}

void undo(Canvas& canvas, Colour ink) {
  canvas.arc({2.5, 2}, 6, -kPi / 2, kPi / 2, 2.8, ink);
  canvas.line({-4, -4}, {2.5, -4}, 2.8, ink);
  canvas.line({-3, 8}, {2.5, 8}, 2.8, ink);
  canvas.polygon({{-10.5, -4}, {-3, -10}, {-3, 2}}, ink);
}

void redo(Canvas& canvas, Colour ink) {
  const Canvas::Local mirrored{canvas, {}, {-1, 1}};
  undo(canvas, ink);
}

void lens(Canvas& canvas, Colour ink) {
  canvas.ring({-2, -2}, 7, kPen, ink);
  canvas.line({3.5, 3.5}, {9, 9}, 3.2, ink);
  canvas.line({-5, -2}, {1, -2}, 1.9, ink);
}

void lensPlus(Canvas& canvas, Colour ink) {
  lens(canvas, ink);
  canvas.line({-2, -5}, {-2, 1}, 1.9, ink);
}

void catHead(Canvas& canvas, Colour ink) {
  canvas.ellipse({0, 2}, {9, 7.5}, ink);
  for (const double side : {-1.0, 1.0})
    canvas.polygon({{8.8 * side, 1}, {8 * side, -9.5}, {1 * side, -4}}, ink);
}

void jumpArc(Canvas& canvas, Colour ink) {
  for (int dot = -3; dot <= 3; ++dot)
    canvas.circle({dot * 3.0, dot * dot * 1.6 - 7}, dot == 3 ? 2.8 : 1.6, ink);
}

void sheets(Canvas& canvas, Colour ink) {
  canvas.roundedFrame({-9, -9, 13, 13}, 2.5, kPen, ink);
  canvas.roundedRect({-3.5, -3.5, 13, 13}, 2.5, ink);
}

void scissors(Canvas& canvas, Colour ink) {
  for (const double side : {-1.0, 1.0}) {
    canvas.ring({5.5 * side, 6}, 3, 1.9, ink);
    canvas.line({3.6 * side, 3.4}, {-5 * side, -9}, kPen, ink);
  }
}

void mirror(Canvas& canvas, Colour ink) {
  canvas.polygon({{-3, -8}, {-3, 7}, {-11, 7}}, ink);
  canvas.polygon({{3, -8}, {3, 7}, {11, 7}}, view::faded(ink, 0.45));
  canvas.line({0, -10}, {0, 10}, 1.4, ink);
}

template <game::Icon kIcon>
void fromMenus(Canvas& canvas, Colour ink) {
  drawMenuIcon(canvas, kIcon, {}, 20, ink);
}

using Drawing = void (*)(Canvas&, Colour);

/// A command that has no button has no icon.
constexpr std::pair<Command, Drawing> kIcons[] = {
    {Command::brush, brush},
    {Command::ground, hills},
    {Command::line, line},
    {Command::rectangle, rectangle},
    {Command::fill, bucket},
    {Command::eraser, eraser},
    {Command::pick, dropper},
    {Command::select, marquee},
    {Command::link, chain},
    {Command::settings, fromMenus<game::Icon::gear>},
    {Command::menu, bars},
    {Command::undo, undo},
    {Command::redo, redo},
    {Command::save, fromMenus<game::Icon::save>},
    {Command::level, fromMenus<game::Icon::pencil>},
    {Command::palette, fromMenus<game::Icon::levels>},
    {Command::play, fromMenus<game::Icon::play>},
    {Command::zoomIn, lensPlus},
    {Command::zoomOut, lens},
    {Command::findCat, catHead},
    {Command::arc, jumpArc},
    {Command::findings, fromMenus<game::Icon::bulb>},
    {Command::copy, sheets},
    {Command::cut, scissors},
    {Command::paste, fromMenus<game::Icon::paste>},
    {Command::mirror, mirror},
    {Command::remove, fromMenus<game::Icon::bin>},
};

} // namespace

void drawCommandIcon(Canvas& canvas, Command command, Point centre, double size, Colour ink) {
  const Canvas::Local local{canvas, centre, size / 20};
  for (const auto& [owner, draw] : kIcons)
    if (owner == command)
      draw(canvas, ink);
}

} // namespace pcat::ui
