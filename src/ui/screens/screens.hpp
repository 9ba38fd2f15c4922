#pragma once

#include "game/run/course.hpp"
#include "ui/shell.hpp"

// Every way from one screen to another. Each screen's class is private to the file that has its
// name.
namespace pcat::ui {

class Play;
class Scenery;

// ---- These replace all that is on the screen, at once. Call them inside `ScreenStack::wipe`.

void showTitle(Shell& shell);
void showLevelSelect(Shell& shell, int focus);
void showEnding(Shell& shell);
void showCourse(Shell& shell, game::Course course);

// ---- These wipe to another scene.

void goTo(Shell& shell, game::Course course);
void goToEndless(Shell& shell);

/// To the next level of the campaign, or to the ending.
void goOnFrom(Shell& shell, const game::Course& course);

/// To the menu that the course is chosen from.
void goBackFrom(Shell& shell, const game::Course& course);

/// A row that does `goBackFrom`. The course must outlive it.
game::MenuItem leaveButton(Shell& shell, const game::Course& course);

game::MenuItem quitButton(Shell& shell);

// ---- These open a menu over the scene.

void openPause(Shell& shell, Play& play);
void openResults(Shell& shell, Play& play);
void openOptions(Shell& shell);
void openControls(Shell& shell, game::Device device);
void openCredits(Shell& shell);
void openOwnLevels(Shell& shell);
void openReplays(Shell& shell);
void openAssists(Shell& shell);
void openTitle(Shell& shell, Scenery& scenery);
void openLevelSelect(Shell& shell, Scenery& scenery, int focus);
void openEnding(Shell& shell);

/// The course that a replay plays back in, with toasts on how it differs from what was recorded.
/// An empty `level` is the one that the replay names. Throws `formats::InputError`.
game::Course replayCourse(Shell& shell, const std::string& level, const std::string& file,
                          const game::CommonOptions& options);

} // namespace pcat::ui
