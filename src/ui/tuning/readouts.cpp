#include "ui/tuning/readouts.hpp"

#include "text/translate.hpp"
#include "ui/widgets/parts.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using solver::Verdict;
using text::tr;

constexpr Colour kLost = view::darker(kCoral, 0.2);

std::string inTiles(double tiles) {
  return tr("{length} tiles", {{"length", fmt::format("{:.1f}", tiles)}});
}

std::string levelSentence(const solver::Result& result) {
  const text::Arguments place{{"column", result.closest.column + 1},
                              {"row", result.closest.row + 1}};
  switch (result.verdict) {
  case Verdict::won:
    break;
  case Verdict::noRoute:
    return tr("No route found past column {column}, row {row}.", place);
  case Verdict::outOfTime:
    return tr("The search gave up at column {column}, row {row}.", place);
  }
  return tr("This level can be won.");
}

std::string campaignSentence(const std::vector<game::Findings::CampaignLevel>& campaign) {
  std::vector<std::string_view> lost;
  int searched = 0;
  for (const auto& [name, verdict] : campaign) {
    searched += verdict ? 1 : 0;
    if (verdict && verdict != Verdict::won)
      lost.push_back(name);
  }
  if (searched < std::ssize(campaign) || campaign.empty())
    return tr("Trying the whole campaign…");
  if (lost.empty())
    return text::trPlural("The campaign's one level can be won.",
                          "All {count} levels of the campaign can be won.", searched);
  return text::trPlural("The campaign loses one level: {level}.",
                        "The campaign loses {count} levels, first {level}.", std::ssize(lost),
                        {{"level", text::trData(lost.front())}});
}

/// Such as "1300 px/s²", or just "0.7".
std::string withUnit(const Constant& constant, double value) {
  static constexpr text::Message kUnits[] = {text::mark("{value} px"), text::mark("{value} px/s"),
                                             text::mark("{value} px/s²"), text::mark("{value} s")};
  std::string number = fmt::format("{:.6g}", value);
  for (const text::Message& unit : kUnits)
    if (unit.english == fmt::format("{{value}} {}", constant.unit))
      return tr(unit, {{"value", number}});
  return number;
}

std::string ownSentence(const SliderMarks& marks) {
  const text::Arguments own{{"value", withUnit(marks.constant, marks.own)}};
  return marks.own == marks.constant.value ? tr("As built, it is {value}.", own)
                                           : tr("This level sets it to {value}.", own);
}

/// Empty where there is nothing to say: the level is lost, or has no verdict yet.
std::string spanSentence(const SliderMarks& marks, const game::Findings& findings) {
  const auto& [constant, own, span] = marks;
  if (!span)
    return findings.levelWon() ? tr("Finding how far it can go…") : "";
  if (*span == solver::Span{constant.min, constant.max})
    return tr("This level is won at any value.");
  return tr("This level is won from {low} to {high}.",
            {{"low", fmt::format("{:.6g}", span->low)}, {"high", withUnit(constant, span->high)}});
}

} // namespace

void drawJumpFigures(const Painter& painter, const Rect& area, const game::JumpArc& arc) {
  const double seconds = static_cast<double>(arc.ticksToTop) / kTicksPerSecond;
  const std::pair<std::string, std::string> figures[] = {
      {tr("Jump height"), inTiles(arc.height)},
      {tr("Jump length"), inTiles(arc.reach)},
      {tr("Time to the top"), tr("{value} s", {{"value", fmt::format("{:.2f}", seconds)}})}};
  if (!arc.lands) {
    painter.label(tr("A jump lasts over ten seconds."), area.centre(), area.width,
                  {.size = 22, .colour = kInk, .align = Align::centre});
    return;
  }

  const double width = area.width / 3;
  Point at{area.left + width / 2, area.top};
  for (const auto& [name, figure] : figures) {
    painter.label(name, at + Point{0, 13}, width - 12,
                  {.size = 16, .colour = kMuted, .align = Align::centre});
    painter.label(figure, at + Point{0, 38}, width - 12,
                  {.size = 24, .colour = kInk, .align = Align::centre});
    if (at.x > area.left + width)
      painter.canvas.line(at + Point{-width / 2, 8}, at + Point{-width / 2, 48}, 2, kSand);
    at.x += width;
  }
}

void drawLevelVerdict(const Painter& painter, const Rect& area, bool hasGoal,
                      const game::Findings& findings) {
  const bool won = findings.levelWon();
  const bool lost = findings.levelLost();
  painter.canvas.roundedRect(area, 14, won ? kTeal : lost ? kLost : kMuted);
  painter.noteSurface(area);

  const Point mark{area.left + 25, area.centre().y};
  if (won)
    drawTick(painter, mark, 20, kCream);
  else if (lost)
    drawCross(painter, mark, 18, kCream);
  else
    for (const double offset : {-8.0, 0.0, 8.0})
      painter.canvas.circle(mark + Point{offset, 0}, 2.6, kCream);

  std::string sentence =
      hasGoal ? tr("Can this level still be won?") : tr("This level has no goal.");
  if (findings.level)
    sentence = levelSentence(*findings.level);
  painter.label(sentence, mark + Point{23, 0}, area.width - 58, {.size = 18});
}

void drawCampaignVerdict(const Painter& painter, const Rect& area, const game::Findings& findings) {
  const Rect inner{area.left + 6, area.top, area.width - 12, area.height};
  painter.label(campaignSentence(findings.campaign), {inner.left, inner.top + 12}, inner.width,
                {.size = 17, .colour = kInk});

  // A lost level is told by its height as well as its colour.
  const double pitch =
      inner.width / static_cast<double>(std::max<std::size_t>(findings.campaign.size(), 1));
  double left = inner.left;
  for (const auto& [name, verdict] : findings.campaign) {
    const bool won = verdict == Verdict::won;
    const double height = verdict && !won ? 18 : 8;
    const double width = pitch * 0.78;
    painter.canvas.roundedRect({left, inner.top + 36 - height / 2, width, height},
                               std::min(3.0, width / 2),
                               won       ? kTeal
                               : verdict ? kLost
                                         : kSand);
    left += pitch;
  }
}

void drawHelp(const Painter& painter, const Rect& area, std::string_view help,
              const std::optional<SliderMarks>& marks, const game::Findings& findings) {
  painter.canvas.roundedRect(area, 14, view::mix(kCream, kSand, 0.55));
  painter.noteSurface(area);
  const double left = area.left + 12;
  const double width = area.width - 24;
  const view::TextStyle plain{.size = 16, .colour = kMuted};
  painter.paragraph(help, {left, area.top + 16}, width, plain, marks ? 2 : 4);
  if (!marks)
    return;
  painter.label(ownSentence(*marks), {left, area.top + 58}, width, plain);
  painter.label(spanSentence(*marks, findings), {left, area.top + 80}, width,
                {.size = 17, .colour = view::darker(kTeal, 0.2)});
}

} // namespace pcat::ui
