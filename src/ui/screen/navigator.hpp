#pragma once

#include "ui/screen/current_run.hpp"

namespace pcat::ui {

/// A menu that can be opened from anywhere.
enum class Page : std::uint8_t {
  levels,
  speedruns,
  coats,
  ownLevels,
  replays,
  assists,
  options,
  keyboardControls,
  padControls,
  credits,
  fontLicence,
};

/// Every way from one screen to another. Screens know this, and never each other.
class Navigator {
public:
  virtual ~Navigator() = default;

  // These open a menu over the scene, or close the top one.
  virtual void open(Page page) = 0;
  virtual void openPause(CurrentRun& run) = 0;
  virtual void openResults(CurrentRun& run) = 0;
  virtual void close() = 0;

  // These wipe to another scene.
  virtual void goTo(game::Course course) = 0;
  virtual void goToEndless() = 0;

  /// To the campaign's level for "Continue", through the story's opening if the game is new.
  virtual void goToCampaign() = 0;

  /// To the level that a speedrun has come to, or to its splits if it is over.
  virtual void goOnWith(const formats::SharedPack& pack, const game::Speedrun& speedrun) = 0;

  /// To the next level of its pack, through any scene of the story that comes between.
  virtual void goOnFrom(const game::Course& course) = 0;

  /// The same, once the level is marked as skipped.
  virtual void skip(const game::Course& course) = 0;

  /// To the menu that the course is chosen from.
  virtual void goBackFrom(const game::Course& course) = 0;

  /// Opens the cards of a folder or a zip, over the title. Throws `formats::InputError`.
  virtual void openPack(const std::filesystem::path& path) = 0;

  /// To the editor, on a file or a copy of a built-in level. Throws `formats::InputError`.
  virtual void goToEditor(const std::string& level) = 0;

  /// To the menu that lists that file.
  virtual void goBackFromEditor(const std::filesystem::path& file) = 0;

  virtual void quit() = 0;
};

} // namespace pcat::ui
