#include "ui/screens/hud.hpp"

#include "game/progress/campaign.hpp"
#include "game/run/advice.hpp"
#include "ui/widgets/parts.hpp"
#include "view/motion.hpp"

#include <fmt/core.h>

namespace pcat::ui {
namespace {

using game::Action;

void drawFishCount(const Painter& painter, const game::Run& run, double swell) {
  const auto all = static_cast<int>(run.level().fish().size());
  if (all == 0)
    return;
  drawPill(painter, {kEdge, kEdge, catchWidth(30, all) + 24, 42});
  drawCatch(painter, {kEdge + 12, kEdgeRow}, 30, run.world().fish, all, kCream, swell);
}

void drawScore(const Painter& painter, double middle, const Shell& shell, const game::Run& run) {
  painter.text(std::to_string(run.world().score), {middle, 72},
               {.size = 72, .align = Align::centre, .outline = kInk});
  drawPrompts(painter, {kEdge, kEdgeRow}, Align::left,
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
    painter.text({&glyph, 1}, {x + cell / 2, kEdgeRow}, {.size = 22, .align = Align::centre});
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

/// A thread from where the mouse went down to a ball of yarn at the pointer.
void drawSling(const Painter& painter, Point from, Point to) {
  for (const auto& [colour, rim] : {std::pair{kInk, 2.5}, std::pair{kCream, 0.0}}) {
    painter.canvas.line(from, to, 3 + 2 * rim, colour);
    painter.canvas.circle(from, 6 + rim, colour);
    painter.canvas.circle(to, 14 + rim, colour);
  }
  painter.canvas.circle(to, 11, kCoral);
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
  const game::Advice advice = game::adviceFor(session.run());
  if (advice == game::Advice::rewind)
    return {{"", "Slipped?"}, {shell.prompt(Action::rewind), "Hold to turn back time"}};
  if (advice == game::Advice::help)
    return {{"", "A tricky one!"}, {shell.prompt(Action::pause), "Show me, assists, or skip"}};
  return {};
}

} // namespace

Rect drawHud(const Painter& painter, const Rect& area, Point cat, const Shell& shell,
             const Play& play, bool onTop) {
  const game::Run& run = play.session().run();
  const bool endless = play.course().kind == game::Course::Kind::endless;
  const view::Canvas::Local shift{painter.canvas, area.corner(), 1};
  const double right = area.width - kEdge;
  const double middle = area.width / 2;

  if (!play.loadError().empty())
    drawMessage(painter, {middle, 68}, play.loadError(), true);
  if (!onTop)
    return {};

  if (play.collisionView())
    drawReadout(painter, run);
  else if (endless)
    drawScore(painter, middle, shell, run);
  else
    drawFishCount(painter, run, shell.settings.reducedMotion ? 1 : popped(play.secondsSinceFish()));
  if (!endless && !play.collisionView() && play.loadError().empty())
    drawName(painter, middle, play, shell.settings.reducedMotion);

  if (shell.settings.timer)
    drawTimer(painter, right, run.ticks());
  if (play.recordKeeper().eligibility() == game::Eligibility::retuned)
    drawPrompts(painter, {right, kEdgeRow + (shell.settings.timer ? 50 : 0)}, Align::right,
                {{"", "Tuning changed: no records"}});
  const double promptRow =
      cat.y > area.height - 3 * kEdgeRow ? kEdgeRow + 140 : area.height - kEdgeRow;
  if (const std::vector<Prompt> prompts = promptsFor(shell, play); !prompts.empty())
    drawPrompts(painter, {middle, promptRow}, Align::centre, prompts);
  if (const auto& pull = play.pull(); pull && play.session().aiming())
    drawSling(painter, pull->from - area.corner(), pull->to - area.corner());
  if (!play.offersPause())
    return {};
  return drawPrompts(painter, {kEdge, area.height - kEdgeRow}, Align::left,
                     {{shell.prompt(Action::pause), "Pause"}});
}

} // namespace pcat::ui
