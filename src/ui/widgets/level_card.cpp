#include "ui/widgets/level_card.hpp"

#include "text/translate.hpp"
#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "view/emblems.hpp"

namespace pcat::ui {
namespace {

/// A night level shows the fish that it still wants, and any other a lock.
void drawShutMark(const Painter& painter, const Rect& picture, const game::LevelRecord& record) {
  const Point middle = picture.centre();
  if (record.fishWanted == 0) {
    painter.canvas.rect(picture, view::faded(kSand, 0.82));
    return drawLock(painter, middle, 44, kMuted);
  }
  painter.canvas.rect(picture, view::faded(kInk, 0.7));
  view::drawFish(painter.canvas, middle + Point{-24, 4}, 44);
  painter.text(std::to_string(record.fishWanted), middle + Point{8, 4}, {.size = 34});
}

/// A crown for a climax, a moon for a night level, and else its number.
void drawPlace(const Painter& painter, Point at, const game::Course& course, bool focused) {
  view::Canvas& canvas = painter.canvas;
  const formats::PackLevel& level = course.pack->levels[course.index];
  const Colour face = focused ? kGold : kCream;
  canvas.circle(at, 18, face);
  if (level.night) {
    canvas.circle(at, 10.5, kInk);
    canvas.circle(at + Point{5, -3.5}, 9, face);
  } else if (level.climax) {
    for (const double x : {-11.0, 0.0, 11.0})
      canvas.polygon({at + Point{x, -10}, at + Point{8, 8}, at + Point{-8, 8}}, kInk);
  } else {
    painter.text(std::to_string(course.index + 1), at,
                 {.size = 18, .colour = kInk, .align = Align::centre});
  }
}

std::string stateOf(const game::LevelRecord& record) {
  if (record.finished)
    return text::trIn("level", "Finished");
  if (record.skipped)
    return text::trIn("level", "Skipped");
  return record.open ? text::trIn("level", "New") : text::trIn("level", "Locked");
}

/// The best time, or how far the player has got with the level. It ends at `right`.
void drawTime(const Painter& painter, Point right, double limit, const game::LevelRecord& record) {
  view::TextStyle style{.size = 18, .colour = kMuted, .align = Align::right};
  if (record.best) {
    style.colour = kInk;
    painter.label(game::clockText(*record.best), right, limit, style);
  } else if (record.earlier) {
    painter.label(game::clockText(*record.earlier), right + Point{0, -8}, limit, style);
    style.size = 15;
    painter.label(text::trIn("under a time", "earlier version"), right + Point{0, 10}, limit,
                  style);
  } else {
    painter.label(stateOf(record), right, limit, style);
  }
}

} // namespace

void drawLevelCard(const Painter& painter, Rect card, const game::LevelRecord& record,
                   const view::Thumbnail& picture, bool focused) {
  view::Canvas& canvas = painter.canvas;
  if (focused) {
    card = card.moved({0, -4});
    canvas.roundedFrame(card.grown(7), 24, 9, kGold);
  }
  drawCard(painter, card, 18);

  const Rect still{card.left + 10, card.top + 10, card.width - 20, card.height - 92};
  picture.draw(canvas, painter.font(), still, *record.course.level);
  if (!record.open)
    drawShutMark(painter, still, record);
  canvas.roundedFrame(still.grown(5), 15, 6, kCream); // Rounds the picture's corners.
  drawPlace(painter, still.corner() + Point{24, 24}, record.course, focused);

  painter.label(levelName(record.course), {still.left + 6, still.bottom() + 23}, still.width - 12,
                {.size = 20, .colour = record.open ? kInk : kMuted});
  const double y = still.bottom() + 57;
  drawFishRow(painter, {still.left + 4, y}, 24, record.caught, record.fish, kInk);
  drawTime(painter, {still.right() - 6, y}, still.width - 18 - fishRowWidth(24, record.fish),
           record);
  if (record.medal != game::Medal::none)
    drawMedal(painter, {still.right() - 28, still.top + 27}, 40, record.medal);
  if (record.deathless)
    drawDeathlessBadge(painter, {still.right() - 24, still.bottom() - 22}, 30);
}

} // namespace pcat::ui
