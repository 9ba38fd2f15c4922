#include "ui/shell/router.hpp"

#include "game/progress/campaign.hpp"
#include "pcat/assert.hpp"
#include "ui/play/play.hpp"
#include "ui/story/story_screens.hpp"

namespace pcat::ui {

/// The title's menu, over the world that the player has reached.
void Router::showTitle() {
  const Theme theme = formats::campaign()->levels[levelToContinue()].theme;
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
                              .keepsHeights = state_.keepsHeights,
                              .options = state_.options};
  showAlone(std::make_shared<Play>(context, std::move(course)));
}

void Router::showAlone(SharedScreen screen) {
  backdrop_.reset();
  screens_.closeAll();
  screens_.open(std::move(screen));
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
    if (course.kind == game::Course::Kind::campaign && !course.replay && !course.speedrun &&
        state_.saves.progress().lastLevel != course.id)
      state_.saves.save(formats::Progress{.lastLevel = course.id});
    showCourse(course);
  });
}

void Router::goToEndless() { goTo(game::openCourse("endless", state_.options)); }

void Router::goOnFrom(const game::Course& course) {
  const std::optional<game::Course> next = course.next();
  const formats::PackLevel& level = course.pack->levels[course.index];
  if (course.kind != game::Course::Kind::campaign || level.night)
    return next ? goTo(*next) : goBackFrom(course);
  if (!next)
    return tell(view::Chapter::waking, [this] { showEnding(); });

  const Theme world = next->level->info().theme;
  const auto playOn = [this, next] { goTo(*next); };
  if (world == level.theme)
    playOn();
  else if (world == Theme::laundry)
    goToBed([this, playOn] { tell(view::chapterBefore(Theme::laundry), playOn); });
  else
    tell(view::chapterBefore(world), playOn);
}

void Router::goToCampaign() {
  game::Course course = game::campaignCourse(levelToContinue());
  course.resumes = true;
  if (course.index == 0 && state_.saves.progress().lastLevel.empty())
    tell(view::chapterBefore(Theme::garden), [this, course] { goTo(course); });
  else
    goTo(std::move(course));
}

void Router::goOnWith(const formats::SharedPack& pack, const game::Speedrun& speedrun) {
  if (!speedrun.over())
    return goTo(game::courseOf(pack, speedrun));
  screens_.wipe([this, pack, speedrun] {
    showTitle();
    screens_.open(makeSplits(menuContext(), pack, speedrun));
  });
}

void Router::tell(view::Chapter chapter, std::function<void()> then) {
  screens_.wipe([this, chapter, then = std::move(then)] {
    showAlone(makeStoryScreen(state_.preferences.settings, chapter, then));
  });
}

void Router::goToBed(std::function<void()> then) {
  screens_.wipe([this, then = std::move(then)] {
    showAlone(makeBedtime(
        {state_.controls, state_.latch, state_.speaker, state_.preferences.settings}, then));
  });
}

void Router::showEnding() {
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
  screens_.wipe([this, course] {
    showTitle();
    if (course.pack && !course.replay)
      screens_.open(levelSelect(course.pack, course.index));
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
    return levelSelect(formats::campaign(), levelToContinue());
  case Page::speedruns:
    return makeSpeedruns(context, formats::campaign(), state_.saves.progress());
  case Page::coats:
    return makeCoats(context, state_.saves.progress(), settings);
  case Page::ownLevels:
    return library().makeScreen();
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

SharedScreen Router::levelSelect(const formats::SharedPack& pack, int focus) {
  return makeLevelSelect(menuContext(), pack, state_.saves.progress(), focus, [this](Theme theme) {
    PCAT_ASSERT(backdrop_ != nullptr);
    backdrop_->setTheme(theme);
  });
}

int Router::levelToContinue() const {
  return game::levelToContinue(*formats::campaign(), state_.saves.progress());
}

} // namespace pcat::ui
