#include "ui/tuning/constant_row.hpp"

#include "game/tuning/slider.hpp"
#include "ui/widgets/menu_row.hpp"

namespace pcat::ui {
namespace {

/// The span is told from the rest of the track by its thickness as well as its colour.
void drawTrack(view::Canvas& canvas, const Rect& track, double level, const SliderMarks& marks,
               Colour bare) {
  const auto at = [&](double position) {
    return Point{track.left + track.width * position, track.centre().y};
  };
  const auto atValue = [&](double value) {
    return at(game::sliderPosition(marks.constant, value));
  };

  canvas.line(at(0), at(1), 4, marks.won ? view::mix(bare, kCoral, 0.6) : bare);
  const Point own = atValue(marks.own);
  canvas.line(own - Point{0, 8}, own + Point{0, 8}, 2, kMuted);
  if (marks.won) {
    const Point low = atValue(marks.won->low);
    const double width = atValue(marks.won->high).x - low.x;
    canvas.roundedRect({low.x - 2, low.y - 5, width + 4, 10}, 2, kTeal);
  }
  // A narrow knob leaves the span's end in sight.
  const Rect knob{at(level).x - 4.5, track.centre().y - 11, 9, 22};
  canvas.roundedRect(knob, 4.5, kInk);
  canvas.roundedRect(knob.grown(-2), 2.5, view::kWhite);
}

} // namespace

void drawConstantRow(const Painter& painter, const Rect& row, const game::MenuItem& item,
                     const SliderMarks& marks, bool focused) {
  const Rect track = trackOf(row);
  const double y = row.centre().y;
  const float level = item.level.value_or(0);
  const bool changed = level != game::sliderPosition(marks.constant, marks.own);
  if (changed)
    painter.canvas.circle({row.left + row.height * 0.6, y}, 4, focused ? kInk : kTeal);

  const double left = row.left + row.height * 1.12;
  painter.label(item.label, {left, y}, track.left - 12 - left, {.size = 17, .colour = kInk});
  drawTrack(painter.canvas, track, level, marks,
            focused ? view::darker(kGold, 0.25) : view::darker(kSand, 0.1));
  const double right = row.right() - 12;
  painter.label(item.value, {right, y}, right - track.right() - 10,
                {.size = 16, .colour = focused || changed ? kInk : kMuted, .align = Align::right});
}

} // namespace pcat::ui
