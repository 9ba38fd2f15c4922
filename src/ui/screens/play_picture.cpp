// From a run to a picture: the level, what is laid over it, the head-up display and the panel.
#include "ui/screens/hud.hpp"
#include "ui/screens/play.hpp"

#include <utility>

namespace pcat::ui {
namespace {

constexpr Tick kPreviewTicks = kTicksPerSecond * 3 / 2;

view::Moment momentOf(const game::Run& run, double blend) {
  return {run.previous(), run.world(), run.tuning(), blend};
}

std::vector<std::string> signTexts(const Level& level, const Shell& shell) {
  std::vector<std::string> texts;
  for (const std::string& hint : level.info().hints)
    texts.push_back(shell.bindings.expand(hint, shell.device));
  return texts;
}

std::vector<Vec> previewOf(const game::Session& session) {
  const game::Run& run = session.run();
  if (!session.aiming())
    return {};
  return game::ballPath(run.world(), run.level(), run.tuning(), session.aim().launch(),
                        kPreviewTicks);
}

} // namespace

void Play::draw(view::Canvas& canvas, const view::Font& font, bool onTop) {
  const view::Moment moment = momentOf(session_.run(), frozen_ || ended() ? 1 : clock_.fraction());
  drawLevel(canvas, font, moment);

  const Painter painter{canvas, font};
  const Point cat = stage_.projection().toScreen(moment.cat().centre()) / painter.unit;
  const Rect free = panel_ ? panel_->place(painter.screen, cat) : painter.screen;
  pauseButton_ = drawHud(painter, free, cat, shell_, *this, onTop);
  if (panel_)
    panel_->draw(painter);
}

void Play::drawLevel(view::Canvas& canvas, const view::Font& font, const view::Moment& moment) {
  view::Options options = shell_.viewOptions();
  options.plain = collisionView_;
  stage_.setOptions(options);
  if (std::exchange(signsFor_, shell_.device) != shell_.device)
    stage_.setSigns(signTexts(*course_.level, shell_));
  stage_.advance(moment, canvas.size(), std::exchange(unseenSeconds_, 0));

  std::optional<view::Moment> ghost;
  if (const auto& best = session_.ghost(); best && shell_.settings.ghost)
    ghost.emplace(momentOf(best->run(), moment.blend));
  const std::vector<Vec> aim = previewOf(session_);
  const std::vector<Vec> arc = panel_ ? panel_->arcFrom(moment.cat()) : std::vector<Vec>{};
  stage_.draw(canvas, font, moment,
              {.ghost = ghost ? &*ghost : nullptr,
               .aim = aim,
               .arc = arc,
               .reached = panel_ ? panel_->reached() : nullptr});
}

} // namespace pcat::ui
