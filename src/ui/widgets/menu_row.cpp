#include "ui/widgets/menu_row.hpp"

#include "ui/widgets/icons.hpp"
#include "ui/widgets/parts.hpp"
#include "ui/widgets/prompts.hpp"

namespace pcat::ui {
namespace {

void drawHeading(const Painter& painter, const Rect& row, const game::MenuItem& item) {
  const view::TextStyle style{.size = row.height * 0.44, .colour = kTeal};
  const Point at{row.left + row.height * 0.3, row.centre().y + row.height * 0.08};
  const double from = at.x + painter.label(item.label, at, row.width - row.height, style) + 12;
  if (from < row.right() - 24)
    painter.canvas.line({from, at.y}, {row.right() - 12, at.y}, 2, kSand);
}

void drawSwitch(const Painter& painter, Point centre, double height, bool on, Colour off) {
  painter.canvas.roundedRect({centre.x - height, centre.y - height / 2, height * 2, height},
                             height / 2, on ? kTeal : off);
  painter.canvas.circle(centre + Point{(on ? 0.5 : -0.5) * height, 0}, height * 0.38, view::kWhite);
}

void drawSlider(const Painter& painter, const Rect& track, double level, Colour rest) {
  const Point from{track.left, track.centre().y};
  const Point knob = from + Point{track.width * level, 0};
  painter.canvas.line(from, from + Point{track.width, 0}, track.height * 0.16, rest);
  painter.canvas.line(from, knob, track.height * 0.16, kTeal);
  painter.canvas.circle(knob, track.height * 0.23, kTeal);
  painter.canvas.circle(knob, track.height * 0.14, view::kWhite);
}

/// Key caps that end at `right`. Those for which there is no room become a count, such as "+2".
/// Returns the width taken.
double drawKeys(const Painter& painter, Point right, double room,
                const std::vector<game::Control>& keys) {
  constexpr double kGap = 8;
  std::vector<std::string> labels;
  double width = 0;
  for (const game::Control key : keys) {
    const bool full = width + keyCapWidth(painter, game::labelOf(key)) > room;
    labels.push_back(full ? "+" + std::to_string(keys.size() - labels.size()) : game::labelOf(key));
    width += keyCapWidth(painter, labels.back()) + kGap;
    if (full)
      break;
  }
  Point at{right.x - width + kGap, right.y};
  for (const std::string& label : labels) {
    drawKeyCap(painter, at, label, view::kWhite);
    at.x += keyCapWidth(painter, label) + kGap;
  }
  return width;
}

} // namespace

Rect trackOf(const Rect& row) {
  const double width = row.width * 0.27;
  return {row.right() - row.height * 2.1 - width, row.top, width, row.height};
}

void drawRow(const Painter& painter, const Rect& row, const game::MenuItem& item, bool focused) {
  if (!item.selectable())
    return drawHeading(painter, row, item);

  const double size = row.height;
  const double y = row.centre().y;
  const view::TextStyle label{.size = size * 0.48, .colour = kInk};
  const view::TextStyle value{
      .size = size * 0.42, .colour = focused ? kInk : kMuted, .align = Align::right};
  const Colour rest = view::darker(focused ? kGold : kSand, focused ? 0.25 : 0.1);
  const double left = row.left + size * 1.12;
  double right = row.right() - size * 0.35;

  if (focused || item.icon != game::Icon::none)
    drawMenuIcon(painter.canvas, item.icon, {row.left + size * 0.6, y}, size * 0.48,
                 focused ? kInk : kTeal);
  right -= drawKeys(painter, {right, y}, row.width * 0.5, item.keys);
  if (item.on) {
    drawSwitch(painter, {right - size * 0.55, y}, size * 0.55, *item.on, rest);
    right -= size * 1.35;
  } else if (item.adjust && !item.level) {
    drawChevron(painter, {right - 4, y}, size * 0.4, 1, value.colour);
    drawChevron(painter, {right - size - painter.width(item.value, value), y}, size * 0.4, -1,
                value.colour);
    right -= size * 0.55;
  }
  const double room =
      item.level ? right - trackOf(row).right() - size * 0.25 : (right - left) * 0.62;
  if (!item.value.empty())
    right -= painter.label(item.value, {right, y}, room, value) + 12;
  if (item.level) {
    drawSlider(painter, trackOf(row), *item.level, rest);
    right = trackOf(row).left - size * 0.25;
  }
  painter.label(item.label, {left, y}, right - left, label);
}

} // namespace pcat::ui
