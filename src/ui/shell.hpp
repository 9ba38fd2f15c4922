#pragma once

#include "audio/audio.hpp"
#include "formats/saves/saves.hpp"
#include "game/input/latch.hpp"
#include "game/menu.hpp"
#include "game/open/open_run.hpp"
#include "ui/screen_stack.hpp"
#include "ui/widgets/toasts.hpp"
#include "view/options.hpp"

namespace pcat::ui {

/// All that outlives a screen, and the door by which input reaches the screens. It needs no
/// window, so a test can play the whole game through it.
class Shell {
public:
  Shell(game::CommonOptions given, formats::Folders folders);

  /// A key or a pad.
  void feed(const game::Change& change);
  void feed(const Pointer& pointer);

  void setFocused(bool focused);
  bool focused() const { return focused_; }

  /// Pauses the game, and lets go of all that is held.
  void interrupt();

  /// Lets time pass. Returns whether the picture changed.
  bool update(game::Duration elapsed);

  void draw(view::Canvas& canvas, const view::Font& font);

  /// Writes whatever is not saved yet, and reports on standard error what cannot be.
  void finish();

  /// Until this is called, all is silent.
  void startSound();
  audio::Audio& sound() { return *audio_; }

  /// The control for an action, on the device that the player used last.
  std::string prompt(game::Action action) const { return bindings.prompt(action, device); }
  bool onPad() const { return device == game::Device::pad; }

  /// Opens in a window this once, as --size asks, and leaves the stored setting alone.
  void startWindowed() { windowed_ = true; }
  bool fullscreen() const { return settings.fullscreen && !windowed_; }
  void toggleFullscreen();

  view::Options viewOptions() const;

  const game::CommonOptions options;
  formats::Saves saves;
  formats::Settings settings; ///< Change them freely: they take effect, and are saved shortly.
  game::Bindings bindings;
  TuningSheet tuning; ///< With --set and the tuning panel's changes, and without assists.
  game::Latch latch;
  game::Pads pads;
  game::Device device = game::Device::keyboard;
  audio::Tune tune = audio::Tune::none;
  Toasts toasts;
  ScreenStack screens;
  bool paused = false; ///< The pause menu is showing, and the music rests.
  bool quitting = false;

private:
  bool press(const game::Control& control);
  void keepSettings(game::Duration elapsed);

  std::unique_ptr<audio::Audio> audio_ = std::make_unique<audio::Audio>();
  game::Repeater repeater_;
  formats::Settings seenSettings_;
  std::optional<game::Duration> saveIn_;
  bool windowed_ = false;

  /// With no window manager, focus is never reported. So it is assumed until it is lost.
  bool focused_ = true;
  game::Duration sinceAway_ = std::chrono::hours{1};
};

} // namespace pcat::ui
