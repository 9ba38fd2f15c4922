#include "pcat/app/screens/hud.hpp"

#include "pcat/app/widgets/parts.hpp"
#include "pcat/game/campaign.hpp"
#include "pcat/view/motion.hpp"

#include <fmt/core.h>

namespace pcat::app {
namespace {

using game::Action;

constexpr double kEdge = 16;
constexpr double kRow = kEdge + 21; ///< The middle of the pills along an edge.

void drawFishCount(const Painter& painter, const game::Run& run) {
  const auto all = static_cast<int>(run.level().fish().size());
  if (all == 0)
    return;
  drawPill(painter, {kEdge, kEdge, catchWidth(30, all) + 24, 42});
  drawCatch(painter, {kEdge + 12, kRow}, 30, run.world().fish, all, kCream);
}

void drawScore(const Painter& painter, double middle, const Shell& shell, const game::Run& run) {
  painter.text(std::to_string(run.world().score), {middle, 72},
               {.size = 72, .align = Align::centre, .outline = kInk});
  drawPrompts(painter, {kEdge, kRow}, Align::left,
              {{"", fmt::format("Best {}", shell.saves.progress().endlessBest)}});
}

/// Each digit has the same width, so the timer does not jitter.
void drawTimer(const Painter& painter, double right, Tick ticks) {
  const std::string time = game::clockText(ticks);
  const double width = static_cast<double>(time.size()) * 14 + 14;
  drawPill(painter, {right - width, kEdge, width, 42});
  double x = right - width + 14;
  for (const char glyph : time) {
    const double cell = glyph == ':' || glyph == '.' ? 7 : 14;
    painter.text({&glyph, 1}, {x + cell / 2, kRow}, {.size = 22, .align = Align::centre});
    x += cell;
  }
}

/// The level's name, which floats away after a moment and never holds up play.
void drawName(const Painter& painter, double middle, const Play& play, bool reducedMotion) {
  const double gone = view::ramp(play.secondsPlayed(), 2.2, 2.7);
  if (gone >= 1)
    return;
  const view::Canvas::Local rise{painter.canvas, {0, reducedMotion ? 0 : -150 * gone}, 1};
  const game::Course& course = play.course();
  painter.label(course.title(), {middle, 118}, middle * 1.8,
                {.size = 44, .align = Align::centre, .outline = kInk});
  if (course.kind == game::Course::Kind::campaign)
    painter.text(game::nameOf(course.level->info().theme), {middle, 76},
                 {.size = 22, .colour = kGold, .align = Align::centre, .outline = kInk});
}

void drawReadout(const Painter& painter, const game::Run& run) {
  const Cat& cat = run.world().cat;
  const std::array lines{
      fmt::format("tick {}", run.ticks()),
      fmt::format("x {:.3f}   y {:.3f}", toPixels(cat.position.x), toPixels(cat.position.y)),
      fmt::format("vx {:.1f}   vy {:.1f}", toPixels(cat.velocity.x) * kTicksPerSecond,
                  toPixels(cat.velocity.y) * kTicksPerSecond),
      std::string(cat.grounded ? "grounded" : "in the air")};
  drawPill(painter, {kEdge, kEdge, 270, 116});
  Point at{kEdge + 18, kEdge + 22};
  for (const std::string& line : lines) {
    painter.text(line, at, {.size = 18});
    at.y += 24;
  }
}

/// What the keys do just now, where that is not the usual.
std::vector<Prompt> promptsFor(const Shell& shell, const Play& play) {
  const game::Session& session = play.session();
  const std::string jump = shell.prompt(Action::jump);
  if (play.searching())
    return {{"", "Looking for a way…"}, {jump, "Never mind"}};
  if (play.frozen())
    return {{shell.prompt(Action::step), "Tick on"},
            {shell.prompt(Action::rewind), "Tick back"},
            {shell.prompt(Action::freeze), "Run"}};
  if (session.rewinding())
    return {{"", "« Rewinding"}};
  if (session.watching())
    return {{"", "Replay"},
            {shell.prompt(Action::rewind), "Rewind"},
            {shell.prompt(Action::pause), "Pause"}};
  if (session.showing())
    return {{"", "Watch this!"}, {jump, "Take over"}};
  if (session.waiting())
    return {{jump, shell.onPad() ? "to flap" : "or click to flap"}};
  if (session.aiming()) {
    const Input launch = session.aim().launch();
    return {{shell.bindings.expand("{aim}", shell.device),
             fmt::format("Aim {:.1f}°", launch.aim / 100.0)},
            {shell.bindings.expand("{up} / {down}", shell.device),
             fmt::format("Power {}%", launch.power)},
            {jump, shell.onPad() ? "Launch" : "Launch, or drag and let go"}};
  }
  if (play.collisionView())
    return {{shell.prompt(Action::freeze), "Freeze"},
            {shell.prompt(Action::step), "Step"},
            {shell.prompt(Action::collisionView), "Full view"}};
  return {};
}

} // namespace

void drawHud(const Painter& painter, const Rect& area, Point cat, const Shell& shell,
             const Play& play, bool onTop) {
  const game::Run& run = play.session().run();
  const bool endless = play.course().kind == game::Course::Kind::endless;
  const view::Canvas::Local shift{painter.canvas, area.corner(), 1};
  const double right = area.width - kEdge;
  const double middle = area.width / 2;

  if (!play.loadError().empty())
    drawMessage(painter, {middle, 68}, play.loadError(), true);
  if (!onTop)
    return;

  if (play.collisionView())
    drawReadout(painter, run);
  else if (endless)
    drawScore(painter, middle, shell, run);
  else
    drawFishCount(painter, run);
  if (!endless && !play.collisionView() && play.loadError().empty())
    drawName(painter, middle, play, shell.settings.reducedMotion);

  if (shell.settings.timer)
    drawTimer(painter, right, run.ticks());
  if (play.referee().standing() == game::Standing::retuned)
    drawPrompts(painter, {right, kRow + (shell.settings.timer ? 50 : 0)}, Align::right,
                {{"", "Tuning changed: no records"}});
  const double promptRow = cat.y > area.height - 3 * kRow ? kRow + 140 : area.height - kRow;
  if (const std::vector<Prompt> prompts = promptsFor(shell, play); !prompts.empty())
    drawPrompts(painter, {middle, promptRow}, Align::centre, prompts);
}

} // namespace pcat::app
