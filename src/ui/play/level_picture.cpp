#include "ui/play/level_picture.hpp"

#include "game/run/forecast.hpp"
#include "ui/widgets/names.hpp"

namespace pcat::ui {
namespace {

std::vector<Vec> lineOfFlight(const game::Session& session) {
  if (!session.aiming())
    return {};
  const game::Run& run = session.run();
  return game::ballPath(run.world(), run.level(), run.tuning(), session.aim().launch(),
                        kAimedFlightTicks);
}

} // namespace

std::vector<std::string> signTexts(const game::Course& course, const Level& level,
                                   const Controls& controls) {
  std::vector<std::string> texts;
  for (const std::string& hint : level.info().hints)
    texts.push_back(controls.expand(levelText(course, hint)));
  return texts;
}

int glanceOf(const game::Buttons& buttons, std::optional<game::Offset> stick) {
  const bool up = buttons.held(game::Action::up) || (stick && stick->y < -0.7);
  return buttons.held(game::Action::down) ? 1 : up ? -1 : 0;
}

LevelPicture::LevelPicture(const game::Course& course, const game::Session& session,
                           const Controls& controls)
    : course_(course), session_(session), controls_(controls), level_(session.run().sharedLevel()),
      stage_(*level_) {}

void LevelPicture::update(const Look& look, double seconds) {
  look_ = look;
  // An edit, in play or in a replay, puts the run in another level. So does a new endless run.
  if (const game::SharedLevel& level = session_.run().sharedLevel(); level != level_) {
    stage_ = view::Stage{*level};
    level_ = level;
    rewriteSigns();
  }
  if (signsFor_ != controls_.device) {
    signsFor_ = controls_.device;
    stage_.setSigns(signTexts(course_, *level_, controls_));
  }
  flight_ = lineOfFlight(session_);
  stage_.setGlance(
      {look.glanceDown, flight_.empty() ? std::nullopt : std::optional{flight_.back()}});
  stage_.setOptions(look.options);
  stage_.advance(momentOf(session_.run()), look.window, seconds);
}

void LevelPicture::draw(const DrawTarget& target, view::Overlay overlay) const {
  std::optional<view::Moment> ghost;
  if (const auto& best = session_.ghost(); best && look_.ghost)
    overlay.ghost = &ghost.emplace(momentOf(best->run()));
  overlay.aim = flight_;
  stage_.draw(target.canvas, target.font, momentOf(session_.run()), overlay);
}

Point LevelPicture::catOnScreen() const {
  return stage_.projection().toScreen(cat().centre()) / unitOf(look_.window);
}

view::Moment LevelPicture::momentOf(const game::Run& run) const {
  return {run.previous(), run.world(), run.tuning(), look_.blend};
}

} // namespace pcat::ui
