#pragma once

#include "game/menu.hpp"
#include "ui/shell/router.hpp"

namespace pcat::ui {

/// The whole game but its window: it passes input and time to the screens, and keeps the settings
/// saved. A test can play the game through it.
class Shell {
public:
  Shell(game::CommonOptions options, formats::Folders folders);
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  // One of these gives it its first screen.
  void showTitle();
  void showCourse(game::Course course);
  void showEditor(const std::string& level);
  void showPack(const std::filesystem::path& pack);

  /// Call it once the player can see the window. It tells them what is wrong with their files.
  void start();

  /// A key or a pad.
  void feed(const game::Change& change);
  void feed(const Pointer& pointer);
  void type(std::string_view character);

  /// Lets go of each held control that passes the test, for when releases went unseen.
  void releaseIf(const std::function<bool(game::Control)>& isUp);

  /// Losing the focus pauses the game.
  void setFocused(bool focused);
  bool focused() const { return frame_.focused; }

  /// Unplugging the pad in use pauses the game.
  void padPlugged(bool plugged);
  game::Pads& pads() { return state_.pads; }

  void resize(view::Size window) { frame_.window = window; }

  /// Lets time pass, and lays the screens out. Returns whether the picture changed.
  bool update(game::Duration elapsed);

  void draw(const DrawTarget& target) const;

  /// For the window's close button. It does nothing if work would be lost.
  void quit();
  bool quitting() const { return router_.quitting(); }

  /// Writes whatever is not saved yet, and reports on standard error what cannot be.
  void finish();

  Screen& top() const { return screens_.top(); }
  Navigator& navigator() { return router_; }
  GameState& state() { return state_; }

private:
  bool press(game::Control control);
  void interrupt();
  void saveSettingsSoon(game::Duration elapsed);
  void reportOnSaves();
  void report(std::string problem);

  GameState state_;
  ScreenStack screens_;
  Router router_{state_, screens_};
  game::Repeater repeater_;
  Frame frame_; ///< With no window manager focus is never reported, so it starts as focused.
  game::Duration focusedFor_ = std::chrono::hours{1};
  formats::Settings seenSettings_ = state_.preferences.settings;
  std::optional<game::Duration> saveIn_;
};

} // namespace pcat::ui
