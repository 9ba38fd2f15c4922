#include "ui/shell.hpp"

#include "assets/assets.hpp"
#include "game/open/open_run.hpp"

#include <utility>

namespace pcat::ui {
namespace {

/// Settings are written once they have been left alone for this long, not at each step of a slider.
constexpr game::Duration kSettleTime = std::chrono::milliseconds{300};

constexpr game::Duration kClickToFocus = std::chrono::milliseconds{200};

/// A desktop takes a moment to bring a minimised window back, and drops what is drawn meanwhile.
constexpr game::Duration kRestoreTime = std::chrono::milliseconds{600};

} // namespace

Shell::Shell(game::CommonOptions given, formats::Folders folders)
    : options(std::move(given)), saves(std::move(folders)), settings(saves.settings()),
      bindings(settings), tuning(game::overridden(options)), seenSettings_(settings) {}

void Shell::feed(const game::Change& change) {
  if (!change.down) {
    repeater_.release(change.control);
    latch.feed(change, bindings);
    return;
  }
  // Pads are heard even while another window has the focus.
  if (!focused_)
    return;
  device = game::deviceOf(change.control);
  if (screens.top().repeats(change.control))
    repeater_.press(change.control);
  // A direction that is held as a menu closes counts at once.
  if (screens.menuOpen())
    latch.feed(change, bindings);
  if (press(change.control))
    return;
  if (bindings.triggers(change.control, game::Action::fullscreen))
    toggleFullscreen();
  latch.feed(change, bindings);
}

void Shell::feed(const Pointer& pointer) {
  if (!focused_ || screens.leaving())
    return;
  // The click that brings the window to the front is not meant for whatever lies under it.
  if (pointer.kind == Pointer::Kind::pressed && sinceAway_ < kClickToFocus)
    return;
  if (pointer.kind == Pointer::Kind::pressed)
    device = game::Device::keyboard;
  screens.top().point(pointer);
  screens.settle();
}

void Shell::setFocused(bool focused) {
  if (std::exchange(focused_, focused) && !focused)
    interrupt();
}

void Shell::interrupt() {
  latch.releaseAll();
  repeater_.stop();
  if (!screens.leaving())
    screens.top().interrupt();
  screens.settle();
}

bool Shell::update(game::Duration elapsed) {
  elapsed = std::min(elapsed, game::Clock::kLongestFrame);
  bool changed = false;
  if (const auto held = repeater_.advance(elapsed); held && screens.top().repeats(*held))
    changed = press(*held);

  // Focus can be lost in the middle of a wipe, and the level behind it must not start unwatched.
  if (!focused_)
    interrupt();
  sinceAway_ = focused_ ? sinceAway_ + elapsed : game::Duration{};
  changed |= focused_ && sinceAway_ < kRestoreTime;
  changed |= screens.update(elapsed);
  keepSettings(elapsed);
  for (std::string& problem : saves.takeProblems()) {
    game::warn(problem);
    toasts.warn(std::move(problem));
    audio_->play(audio::Cue::denied);
  }

  pads.setDeadZone(static_cast<float>(settings.deadZone) / 100);
  audio_->setVolumes(settings.musicVolume, settings.effectsVolume);
  audio_->play(tune);
  audio_->holdMusic(!focused_ || paused);
  return toasts.update(elapsed) || changed;
}

void Shell::draw(view::Canvas& canvas, const view::Font& font) {
  screens.draw(canvas, font, settings.reducedMotion);
  toasts.draw(Painter{canvas, font});
}

void Shell::finish() {
  if (settings != saves.settings())
    saves.save(settings);
  saves.flush();
  for (const std::string& problem : saves.takeProblems())
    game::warn(problem);
}

void Shell::startSound() {
  std::vector<audio::SoundFile> files;
  for (const Asset& asset : assets())
    if (asset.path.starts_with("sounds/"))
      files.push_back({asset.path, asset.bytes});
  audio_ = std::make_unique<audio::Audio>(std::move(files));
}

void Shell::toggleFullscreen() {
  settings.fullscreen = !fullscreen();
  windowed_ = false;
}

view::Options Shell::viewOptions() const {
  return {.reducedMotion = settings.reducedMotion, .highContrast = settings.highContrast};
}

bool Shell::press(const game::Control& control) {
  const bool used = !screens.leaving() && screens.top().press(control);
  screens.settle();
  return used;
}

void Shell::keepSettings(game::Duration elapsed) {
  if (settings != seenSettings_) {
    seenSettings_ = settings;
    saveIn_ = kSettleTime;
  } else if (saveIn_ && (*saveIn_ -= elapsed) <= game::Duration{}) {
    saveIn_.reset();
    saves.save(settings);
  }
}

} // namespace pcat::ui
