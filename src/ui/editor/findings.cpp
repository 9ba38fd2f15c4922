#include "ui/editor/findings.hpp"

#include "editor/draft/header.hpp"
#include "ui/widgets/parts.hpp"
#include "view/canvas/symbols.hpp"

#include <fmt/core.h>

#include <utility>

namespace pcat::ui {
namespace {

using editor::Verdict;
using text::tr;
using text::trPlural;

constexpr double kWidth = 330;
constexpr double kHeadline = 46;
constexpr Colour kRed = view::darker(kCoral, 0.18);
constexpr Colour kPurple = view::rgb(0x8a56d6);
constexpr Colour kOrange = view::rgb(0xe07b1a);

std::string whatStopsTheCat(const solver::Obstacle& obstacle) {
  using enum solver::Obstacle::Kind;
  switch (obstacle.kind) {
  case walls:
    return tr("Walls shut off the goal");
  case shut:
    return tr("A door or a gate stays shut");
  case tooLate:
    return tr("A door shuts too soon");
  case ledge:
  case height:
    return tr("A climb is too high");
  case gap:
    return tr("A gap is too wide");
  case hazard:
    return tr("The cat cannot get past a danger");
  case unknown:
    break;
  }
  return tr("The cat gets no further than this");
}

std::string livesText(double deaths) { return fmt::format("{:.{}f}", deaths, deaths < 10 ? 1 : 0); }
std::string parText(Tick par) { return std::to_string(par / kTicksPerSecond); }

/// Dots at even distances, so that a wait leaves no blot.
void drawRoute(const Painter& painter, const Viewport& viewport, const std::vector<Vec>& route) {
  const double radius = std::clamp(viewport.tileSize() * 0.1, 1.6, 4.0);
  const Box seen = viewport.visibleCells().box();
  Point last{-100, -100};
  for (const Vec place : route) {
    const bool onCat = gapBetween(boxAt(place), boxAt(route.front())) < kTile * 3 / 4;
    if (onCat || !seen.overlaps(boxAt(place, {1, 1})))
      continue;
    const Point at = viewport.pointOf(place);
    if (length(at - last) < radius * 5)
      continue;
    painter.canvas.circle(at, radius + 1.4, view::kWhite);
    painter.canvas.circle(at, radius, kTeal);
    last = at;
  }
}

} // namespace

bool Findings::update() {
  bool changed = false;
  if (asked_ && asked_ != view_.hash()) {
    job_.cancel();
    asked_.reset();
    fresh_ = false;
    changed = true;
  }
  const Level& level = view_.level();
  const editor::Area area = editor::Area{{0, 0}, {level.columns() - 1, level.rows() - 1}}.moved(
      CellPos{} - view_.origin());
  if (std::exchange(askedArea_, area) != area)
    verdict_.reset();
  if (!asked_ && view_.current() && !desk_.bench.anchor() && !desk_.bench.holdsClip()) {
    job_.ask(view_.preview().level, view_.tuning());
    asked_ = view_.hash();
  }
  if (std::optional<Verdict> news = job_.news(); news && asked_) {
    verdict_ = std::move(news);
    fresh_ = changed = true;
  }
  return changed;
}

const std::vector<bool>* Findings::reached() const {
  return desk_.showsFindings && verdict_ && !verdict_->reached.empty() ? &verdict_->reached
                                                                       : nullptr;
}

// ---- The card

std::vector<Findings::Row> Findings::rows() const {
  if (const std::vector<editor::Fault>& faults = view_.preview().faults; !faults.empty())
    return {{Mark::bad, tr("Not ready to play"), {faults[0].cell}},
            {Mark::bad, editor::capitalised(faults[0].cause), {faults[0].cell}, 3}};
  if (verdict() == nullptr)
    return {{Mark::waiting, tr("Trying it out…")}};

  const Verdict& found = *verdict();
  const Row cause{Mark::bad, whatStopsTheCat(found.obstacle), {found.obstacle.cell}};
  std::vector<Row> rows;
  switch (found.answer) {
  case Verdict::Answer::noGoal:
    return {{Mark::waiting, tr("It has no goal yet")}};
  case Verdict::Answer::searching:
    rows = {{Mark::waiting, tr("No way found so far…")}, cause};
    break;
  case Verdict::Answer::noWay:
    rows = {{Mark::bad, tr("No way to the goal"), cause.places}, cause};
    break;
  case Verdict::Answer::won:
    rows = {{Mark::good, tr("It can be won!")}};
    break;
  }
  addDetails(found, rows);
  rows.resize(desk_.showsFindings ? rows.size() : 1);
  return rows;
}

void Findings::addDetails(const Verdict& verdict, std::vector<Row>& rows) const {
  if (const auto& lost = verdict.outOfReach; !lost.empty())
    rows.push_back({Mark::lost,
                    trPlural("{count} thing is out of reach", "{count} things are out of reach",
                             std::ssize(lost)),
                    lost});
  if (const auto& traps = verdict.traps; !traps.empty())
    rows.push_back({Mark::trap,
                    trPlural("The cat can get stuck in {count} place",
                             "The cat can get stuck in {count} places", std::ssize(traps)),
                    traps});
  if (verdict.rating) {
    const Verdict::Rating& rating = *verdict.rating;
    rows.push_back({Mark::danger, tr("Lives that a new player loses: {lives}",
                                     {{"lives", livesText(rating.deaths)}})});
    for (const editor::Danger& danger : rating.dangers)
      rows.back().places.push_back(danger.cell);
    const text::Arguments par{{"seconds", parText(rating.par)}};
    rows.push_back({Mark::par, valueOf(desk_.draft(), "par") == parText(rating.par)
                                   ? tr("Gold is set at {seconds} s", par)
                                   : tr("Click to set gold at {seconds} s", par)});
  } else if (!verdict.complete && verdict.answer == Verdict::Answer::won) {
    rows.push_back({Mark::waiting, tr("Seeing how hard it is…")});
  }
}

std::vector<Rect> Findings::areasOf(const std::vector<Row>& rows) const {
  std::vector<Rect> areas;
  areas.reserve(rows.size());
  Point corner{desk_.viewport.screen().right() - kEdge - kWidth + 5, kEdge + 5};
  for (const Row& row : rows) {
    areas.push_back(
        {corner.x, corner.y, kWidth - 10, areas.empty() ? kHeadline : 11.0 + 21 * row.lines});
    corner.y = areas.back().bottom() + (areas.size() == 1 ? 3 : 0);
  }
  return areas;
}

Rect Findings::card() const {
  const std::vector<Rect> areas = areasOf(rows());
  Rect card = areas.front();
  card.height = areas.back().bottom() - card.top;
  return card.grown(5);
}

void Findings::click(Point point) {
  const std::vector<Row> all = rows();
  const std::vector<Rect> areas = areasOf(all);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Row& row = all[index];
    if (!areas[index].contains(point))
      continue;
    if (!row.places.empty())
      desk_.viewport.show(row.places[clicks_++ % row.places.size()]);
    if (row.mark == Mark::par && verdict_ && verdict_->rating) {
      setValue(desk_.history().change(), "par", parText(verdict_->rating->par));
      desk_.history().commit();
    }
  }
}

void Findings::drawCard(const Painter& painter) const {
  const std::vector<Row> all = rows();
  const std::vector<Rect> areas = areasOf(all);
  ui::drawCard(painter, card(), 18);
  for (std::size_t index = 0; index < all.size(); ++index) {
    const Row& row = all[index];
    const Rect& area = areas[index];
    const bool headline = index == 0;
    const Point mark = area.corner() + Point{22, headline ? kHeadline / 2 : 16};
    if (headline)
      painter.canvas.roundedRect(area, 13,
                                 row.mark == Mark::good  ? kTeal
                                 : row.mark == Mark::bad ? kRed
                                                         : kMuted);
    else if (area.contains(desk_.pointer) && (!row.places.empty() || row.mark == Mark::par))
      painter.canvas.roundedRect(area, 13, kSand);
    drawMark(painter, row.mark, mark, headline ? 24 : 22);
    painter.paragraph(row.text, mark + Point{22, 0}, area.width - 52,
                      {.size = headline ? 21.0 : 16.0, .colour = headline ? kCream : kInk},
                      row.lines);
  }
}

// ---- The marks

/// Each has a shape of its own, and the same one on the card as on the level.
void Findings::drawMark(const Painter& painter, Mark mark, Point centre, double size) {
  view::Canvas& canvas = painter.canvas;
  const view::Canvas::Local local{canvas, centre, size / 20};
  const auto disc = [&](Colour colour) {
    canvas.circle({}, 11.5, kCream);
    canvas.circle({}, 10, colour);
  };
  switch (mark) {
  case Mark::waiting:
    disc(kMuted);
    for (const double x : {-5.0, 0.0, 5.0})
      canvas.circle({x, 0}, 1.7, kCream);
    return;
  case Mark::good:
    disc(kTeal);
    return drawTick(painter, {}, 13, kCream);
  case Mark::bad:
    disc(kRed);
    canvas.line({0, -5}, {0, 1}, 3, kCream);
    return canvas.circle({0, 5.2}, 1.7, kCream);
  case Mark::danger:
    disc(kRed);
    return drawCross(painter, {}, 11, kCream);
  case Mark::lost:
    disc(kOrange);
    return view::drawFish(canvas, {}, 15, kCream);
  case Mark::trap:
    disc(kPurple);
    return drawLock(painter, {0, -0.5}, 12, kCream);
  case Mark::par:
    return drawMedal(painter, {0, -1}, 17, game::Medal::gold);
  }
}

void Findings::drawMarks(const Painter& painter) const {
  const Viewport& viewport = desk_.viewport;
  const auto pin = [&](Mark mark, CellPos cell, double size = 26) {
    const Rect rect = viewport.rectOf(desk_.draft().area().nearest(cell));
    const Point head{rect.centre().x, rect.top - size * 0.55};
    painter.canvas.polygon({head - Point{size * 0.4, -size * 0.3},
                            head + Point{size * 0.4, size * 0.3}, head + Point{0, size * 0.9}},
                           kCream);
    drawMark(painter, mark, head, size);
    return head;
  };
  for (const editor::Fault& fault : view_.preview().faults)
    pin(Mark::bad, fault.cell);
  if (!desk_.showsFindings || !verdict_)
    return;

  const view::Canvas::Local faint{painter.canvas, {}, {1, 1}, 0, fresh_ ? 1 : 0.4};
  drawRoute(painter, viewport, verdict_->route);
  if (reached() != nullptr)
    pin(Mark::bad, verdict_->obstacle.cell, 32);
  for (const CellPos cell : verdict_->outOfReach)
    pin(Mark::lost, cell);
  for (const CellPos cell : verdict_->traps)
    pin(Mark::trap, cell);
  if (verdict_->rating)
    for (const auto& [cell, deaths] : verdict_->rating->dangers) {
      const double size = 18 + 8 * std::sqrt(std::min(deaths, 4.0));
      const Point head = pin(Mark::danger, cell, size);
      if (deaths >= 0.1 && painter.screen.grown(-40).contains(head))
        painter.text(livesText(deaths), head + Point{size * 0.7, 0}, {.size = 16, .outline = kInk});
    }
}

} // namespace pcat::ui
