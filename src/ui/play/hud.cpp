#include "ui/play/hud.hpp"

#include "ui/widgets/names.hpp"
#include "ui/widgets/parts.hpp"
#include "view/canvas/motion.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using text::tr;

constexpr double kPauseOfferSeconds = 3;
constexpr double kRowPitch = 50;
constexpr double kRaisedRow = 177; ///< Just under the level's name.

// The level's name floats away between these times.
constexpr double kNameLeavesAt = 2.2;
constexpr double kNameGoneAt = 2.7;

void drawFishCount(const Painter& painter, const Rect& area, const game::Run& run, double swell) {
  const auto all = static_cast<int>(run.level().fish().size());
  if (all == 0)
    return;
  drawPill(painter, {area.left + kEdge, kEdge, fishRowWidth(30, all) + 24, 42});
  drawFishRow(painter, {area.left + kEdge + 12, kEdgeRow}, 30, run.world().fish, all, kCream,
              swell);
}

void drawScore(const Painter& painter, const Rect& area, int score, int best) {
  painter.text(std::to_string(score), {area.centre().x, 72},
               {.size = 72, .align = Align::centre, .outline = kInk});
  drawPrompts(painter, {area.left + kEdge, kEdgeRow}, Align::left,
              {{"", tr("Best {score}", {{"score", best}})}});
}

/// Each digit has the same width, so the timer does not jitter.
void drawTimer(const Painter& painter, Point right, Tick ticks) {
  const std::string time = game::clockText(ticks);
  const double width = static_cast<double>(time.size()) * 14 + 14;
  drawPill(painter, {right.x - width, right.y - 21, width, 42});
  double x = right.x - width + 14;
  for (const char glyph : time) {
    const double cell = glyph == ':' || glyph == '.' ? 7 : 14;
    painter.text({&glyph, 1}, {x + cell / 2, right.y}, {.size = 22, .align = Align::centre});
    x += cell;
  }
}

/// The cat's state, for the collision view.
void drawReadout(const Painter& painter, const Rect& area, const game::Run& run) {
  const Cat& cat = run.world().cat;
  const auto place = [](Fixed length) { return fmt::format("{:.3f}", toPixels(length)); };
  const auto speed = [](Fixed perTick) {
    return fmt::format("{:.1f}", toPixels(perTick) * kTicksPerSecond);
  };
  const std::array lines{
      tr("tick {number}", {{"number", run.ticks()}}),
      tr("x {x}   y {y}", {{"x", place(cat.position.x)}, {"y", place(cat.position.y)}}),
      tr("vx {x}   vy {y}", {{"x", speed(cat.velocity.x)}, {"y", speed(cat.velocity.y)}}),
      cat.grounded ? tr("grounded") : tr("in the air")};
  const Rect pill{area.left + kEdge, kEdge, 270, 116};
  drawPill(painter, pill);
  Point at = pill.corner() + Point{18, 22};
  for (const std::string& line : lines) {
    painter.label(line, at, pill.width - 30, {.size = 18});
    at.y += 24;
  }
}

} // namespace

void Hud::reset() {
  seconds_ = 0;
  fishCaughtAt_ = kLongAgo;
  mouseMovedAt_ = kLongAgo;
  keys_.reset();
}

void Hud::notice(const Events& events) {
  for (const Event& event : events)
    if (event.kind == EventKind::fish)
      fishCaughtAt_ = seconds_;
  const game::Session& session = attempt_.session();
  const Script& played = attempt_.run().script();
  if (!session.showing() && !session.watching())
    keys_.reset();
  else
    keys_.notice(played.empty() || session.rewinding() ? Input{} : played.back().input);
}

void Hud::update(double seconds) {
  seconds_ += seconds;
  keys_.update(seconds);
}

bool Hud::offersPause() const {
  const bool newcomer = attempt_.course().index == 0 && seconds_ < kPauseOfferSeconds;
  return newcomer || seconds_ - mouseMovedAt_ < kPauseOfferSeconds;
}

void Hud::place(const Rect& area, Point cat) {
  constexpr double kClearance = 3 * kEdgeRow;
  area_ = area;
  // Between the two limits the prompts stay where they are, or each jump would move them.
  if (cat.y > area.height - kClearance - keysHeight())
    raised_ = true;
  else if (cat.y < kRaisedRow + kClearance + keysHeight())
    raised_ = false;
}

/// The room that the keys take above the prompts. They show while a script is playing.
double Hud::keysHeight() const {
  const game::Session& session = attempt_.session();
  const bool shown = (session.showing() || session.watching()) && !attempt_.ended();
  return shown ? KeyDisplay::kHeight + 8 : 0;
}

void Hud::draw(const Painter& painter, PlayMode mode, bool pauseButton) const {
  drawStatus(painter, mode);
  if (pauseButton)
    drawCornerButton(painter,
                     {controls_.prompt(game::Action::pause), text::trIn("action", "Pause")});

  const Point row{area_.centre().x, raised_ ? kRaisedRow + keysHeight() : area_.height - kEdgeRow};
  const double margin = pauseButton ? cornerButtonArea(painter.screen).right() + 8 : kEdge;
  if (const auto prompts = promptsFor(attempt_.session(), mode, controls_); !prompts.empty())
    drawPrompts(painter, row, Align::centre, prompts, area_.width - 2 * margin);
  if (keysHeight() > 0)
    keys_.draw(painter, row - Point{0, 29 + KeyDisplay::kHeight / 2}, area_.width - 2 * kEdge,
               controls_);
}

void Hud::drawStatus(const Painter& painter, PlayMode mode) const {
  const game::Run& run = attempt_.run();
  if (mode.collisionView) {
    drawReadout(painter, area_, run);
  } else if (attempt_.course().kind == game::Course::Kind::endless) {
    drawScore(painter, area_, run.world().score, saves_.progress().endlessBest);
  } else {
    const double swell = settings_.reducedMotion ? 1 : popScale(seconds_ - fishCaughtAt_);
    drawFishCount(painter, area_, run, swell);
    if (settings_.timer && run.world().deaths > 0)
      drawPrompts(painter, {area_.left + kEdge, kEdgeRow + kRowPitch}, Align::left,
                  {{"", livesLostText(run.world().deaths)}}, 260);
    drawName(painter);
  }

  Point corner{area_.right() - kEdge, kEdgeRow};
  if (attempt_.recordKeeper().eligibility() == game::Eligibility::retuned) {
    drawPrompts(painter, corner, Align::right, {{"", tr("Tuning changed: no records")}},
                area_.width / 2 - 90);
    corner.y += kRowPitch;
  }
  if (const auto& speedrun = attempt_.course().speedrun)
    drawSpeedrun(painter, corner, *speedrun);
  else if (settings_.timer)
    drawTimer(painter, corner, run.ticks());
}

/// The clock of the whole run, and under it how the last split compares with the best run's.
void Hud::drawSpeedrun(const Painter& painter, Point corner, const game::Speedrun& speedrun) const {
  drawTimer(painter, corner, speedrun.clock + attempt_.run().ticks());
  const std::size_t done = speedrun.splits.size();
  std::vector<Prompt> row{
      {"", fractionText(static_cast<int>(done) + 1, static_cast<int>(speedrun.levels.size()))}};
  if (const std::optional<Tick> gap = done > 0 ? speedrun.gapAt(done - 1) : std::nullopt)
    row.push_back({"", gapText(*gap)});
  drawPrompts(painter, corner + Point{0, kRowPitch}, Align::right, row, 300);
}

/// It floats away after a moment, and never holds up play.
void Hud::drawName(const Painter& painter) const {
  const double gone = view::ramp(seconds_, kNameLeavesAt, kNameGoneAt);
  if (gone >= 1)
    return;
  const game::Course& course = attempt_.course();
  const Point middle{area_.centre().x, settings_.reducedMotion ? 0 : -150 * gone};
  const double limit = area_.width - 340;
  painter.label(levelName(course), middle + Point{0, 118}, limit,
                {.size = 44, .align = Align::centre, .outline = kInk});
  if (course.kind == game::Course::Kind::campaign)
    painter.label(placeName(course.level->info()), middle + Point{0, 76}, limit,
                  {.size = 22, .colour = kGold, .align = Align::centre, .outline = kInk});
}

} // namespace pcat::ui
