#include "ui/screens/screens.hpp"

#include "game/open/open_run.hpp"
#include "game/progress/campaign.hpp"
#include "ui/screens/play.hpp"
#include "ui/screens/scenery.hpp"

namespace pcat::ui {
namespace {

/// The title's menu, over the world that the player has reached.
Scenery& showTitleScene(Shell& shell) {
  const int next = game::levelToContinue(formats::builtInLevels(), shell.saves.progress());
  const auto scenery =
      std::make_shared<Scenery>(shell, game::campaignCourse(next).level->info().theme);
  shell.screens.closeAll();
  shell.screens.open(scenery);
  openTitle(shell, *scenery);
  return *scenery;
}

} // namespace

void showTitle(Shell& shell) { showTitleScene(shell); }

void showLevelSelect(Shell& shell, int focus) {
  openLevelSelect(shell, showTitleScene(shell), focus);
}

void showEnding(Shell& shell) {
  showTitleScene(shell);
  openEnding(shell);
}

void showCourse(Shell& shell, game::Course course) {
  shell.screens.closeAll();
  shell.screens.open(std::make_shared<Play>(shell, std::move(course)));
}

void goTo(Shell& shell, game::Course course) {
  shell.screens.wipe([&shell, course = std::move(course)] {
    if (course.kind == game::Course::Kind::campaign && !course.replay &&
        shell.saves.progress().lastLevel != course.id)
      shell.saves.save(formats::Progress{.lastLevel = course.id});
    showCourse(shell, course);
  });
}

void goToEndless(Shell& shell) {
  goTo(shell, {"endless", game::openLevel("endless", shell.options)});
}

void goOnFrom(Shell& shell, const game::Course& course) {
  if (std::optional<game::Course> next = course.next())
    goTo(shell, std::move(*next));
  else
    shell.screens.wipe([&shell] { showEnding(shell); });
}

void goBackFrom(Shell& shell, const game::Course& course) {
  shell.screens.wipe([&shell, index = course.replay ? -1 : course.index] {
    if (index >= 0)
      showLevelSelect(shell, index);
    else
      showTitle(shell);
  });
}

game::MenuItem leaveButton(Shell& shell, const game::Course& course) {
  const auto leave = [&shell, &course] { goBackFrom(shell, course); };
  return course.replay || course.index < 0
             ? game::button(game::Icon::home, "Title screen", leave, "Leave this run.")
             : game::button(game::Icon::levels, "Level select", leave,
                            "Leave this run, and pick another level.");
}

game::MenuItem quitButton(Shell& shell) {
  return game::button(
      game::Icon::power, "Quit", [&shell] { shell.quitting = true; },
      "Fish and records are saved as you earn them.");
}

game::Course replayCourse(Shell& shell, const std::string& level, const std::string& file,
                          const game::CommonOptions& options) {
  game::RunInputs run = game::openRun(level, file, options);
  for (std::string& difference : formats::differences(run.replay, run.level, run.sheet))
    shell.toasts.warn(std::move(difference));
  game::Course course{run.levelName, std::move(run.level)};
  run.replay.tuning = run.sheet;
  course.replay = std::move(run.replay);
  return course;
}

} // namespace pcat::ui
