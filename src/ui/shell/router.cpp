#include "ui/shell/router.hpp"

#include "game/progress/campaign.hpp"
#include "pcat/assert.hpp"
#include "ui/play/play.hpp"

namespace pcat::ui {

/// The title's menu, over the world that the player has reached.
void Router::showTitle() {
  const Theme theme = game::campaignCourse(levelToContinue()).level->info().theme;
  backdrop_ = std::make_shared<TitleBackdrop>(state_.preferences.settings, theme);
  screens_.closeAll();
  screens_.open(backdrop_);
  screens_.open(makeTitle(menuContext(), state_.saves));
}

void Router::showCourse(game::Course course) {
  const Play::Context context{.navigator = *this,
                              .speaker = state_.speaker,
                              .toasts = state_.toasts,
                              .controls = state_.controls,
                              .latch = state_.latch,
                              .pads = state_.pads,
                              .settings = state_.preferences.settings,
                              .saves = state_.saves,
                              .tuningChanges = state_.tuningChanges,
                              .options = state_.options};
  backdrop_.reset();
  screens_.closeAll();
  screens_.open(std::make_shared<Play>(context, std::move(course)));
}

void Router::open(Page page) { screens_.open(make(page)); }

void Router::openPause(CurrentRun& run) {
  state_.speaker.play(audio::Cue::pause);
  screens_.open(makePause(menuContext(), run));
}

void Router::openResults(CurrentRun& run) {
  screens_.open(makeResults(menuContext(), run, state_.saves.progress()));
}

void Router::goTo(game::Course course) {
  screens_.wipe([this, course = std::move(course)] {
    if (course.kind == game::Course::Kind::campaign && !course.replay &&
        state_.saves.progress().lastLevel != course.id)
      state_.saves.save(formats::Progress{.lastLevel = course.id});
    showCourse(course);
  });
}

void Router::goToEndless() { goTo(game::openCourse("endless", state_.options)); }

void Router::goOnFrom(const game::Course& course) {
  if (std::optional<game::Course> next = course.next())
    return goTo(std::move(*next));
  screens_.wipe([this] {
    showTitle();
    screens_.open(makeEnding(menuContext(), state_.saves.progress()));
  });
}

void Router::skip(const game::Course& course) {
  game::skipLevel(course, state_.saves);
  goOnFrom(course);
}

void Router::goBackFrom(const game::Course& course) {
  screens_.wipe([this, index = course.replay ? -1 : course.index] {
    showTitle();
    if (index >= 0)
      screens_.open(levelSelect(index));
  });
}

MenuContext Router::menuContext() {
  return {*this, state_.speaker, state_.controls, state_.preferences.settings};
}

SharedScreen Router::make(Page page) {
  const MenuContext context = menuContext();
  formats::Settings& settings = state_.preferences.settings;
  game::Bindings& bindings = state_.controls.bindings;
  const formats::Folders& folders = state_.saves.folders();
  switch (page) {
  case Page::levels:
    return levelSelect(levelToContinue());
  case Page::ownLevels:
    return makeOwnLevels(context, state_.toasts, folders.levels(), state_.options.terrain);
  case Page::replays:
    return makeReplays(context, state_.toasts, folders.replays());
  case Page::assists:
    return makeAssists(context, settings);
  case Page::options:
    return makeOptions(context, state_.preferences);
  case Page::keyboardControls:
    return makeControlsMenu(context, game::Device::keyboard, bindings, settings, state_.toasts);
  case Page::padControls:
    return makeControlsMenu(context, game::Device::pad, bindings, settings, state_.toasts);
  case Page::credits:
    return makeCredits(context);
  case Page::fontLicence:
    return makeFontLicence(context);
  }
  return nullptr;
}

SharedScreen Router::levelSelect(int focus) {
  return makeLevelSelect(menuContext(), state_.saves.progress(), focus, [this](Theme theme) {
    PCAT_ASSERT(backdrop_ != nullptr);
    backdrop_->setTheme(theme);
  });
}

int Router::levelToContinue() const {
  return game::levelToContinue(formats::builtInLevels(), state_.saves.progress());
}

} // namespace pcat::ui
