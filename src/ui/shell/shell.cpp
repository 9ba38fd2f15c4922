#include "ui/shell/shell.hpp"

#include "formats/text.hpp"

namespace pcat::ui {
namespace {

using namespace std::chrono_literals;

/// Settings are written once they have been left alone for this long, not at each step of a slider.
constexpr game::Duration kSaveDelay = 300ms;

/// A click this soon after the focus came is the one that brought the window to the front.
constexpr game::Duration kClickToFocus = 200ms;

/// A desktop takes a moment to bring a minimised window back, and drops what is drawn meanwhile.
constexpr game::Duration kRestoreTime = 600ms;

} // namespace

Shell::Shell(game::CommonOptions options, formats::Folders folders)
    : state_(std::move(options), std::move(folders)) {}

void Shell::showTitle() {
  router_.showTitle();
  screens_.applyChanges();
}

void Shell::showCourse(game::Course course) {
  router_.showCourse(std::move(course));
  screens_.applyChanges();
}

void Shell::showEditor(const std::string& level) {
  router_.showEditor(level);
  screens_.applyChanges();
}

void Shell::showPack(const std::filesystem::path& pack) {
  router_.showTitle();
  router_.openPack(pack);
  screens_.applyChanges();
}

void Shell::start() {
  state_.saves.start();
  for (const std::string& problem : state_.controls.bindings.problems())
    report(problem);
}

void Shell::feed(const game::Change& change) {
  const game::Bindings& bindings = state_.controls.bindings;
  if (!change.down) {
    repeater_.release(change.control);
    state_.latch.feed(change, bindings);
    state_.controls.held.erase(change.control);
    if (!screens_.leaving())
      top().release(change.control);
    screens_.applyChanges();
    return;
  }
  // Pads are heard even while another window has the focus.
  if (!focused())
    return;
  state_.controls.device = game::deviceOf(change.control);
  state_.controls.held.insert(change.control);
  if (top().repeats(change.control))
    repeater_.press(change.control);

  const bool inMenu = screens_.menuOpen();
  const bool used = press(change.control);
  if (inMenu)
    state_.latch.feedInMenu(change, bindings);
  else if (!used)
    state_.latch.feed(change, bindings);
  if (!used && bindings.triggers(change.control, game::Action::fullscreen))
    state_.preferences.toggleFullscreen();
}

void Shell::feed(const Pointer& pointer) {
  const bool clicked = pointer.kind == Pointer::Kind::pressed;
  if (!focused() || screens_.leaving() || (clicked && focusedFor_ < kClickToFocus))
    return;
  if (clicked)
    state_.controls.device = game::Device::keyboard;
  top().point(pointer);
  screens_.applyChanges();
}

void Shell::type(std::string_view character) {
  if (!screens_.leaving())
    top().type(character);
}

void Shell::releaseIf(const std::function<bool(game::Control)>& isUp) {
  state_.latch.releaseIf(isUp);
  std::erase_if(state_.controls.held, isUp);
}

void Shell::quit() {
  if (screens_.scene().mayQuit())
    router_.quit();
  screens_.applyChanges();
}

bool Shell::press(game::Control control) {
  const bool used = !screens_.leaving() && top().press(control);
  screens_.applyChanges();
  return used;
}

void Shell::setFocused(bool focused) {
  frame_.focused = focused;
  if (!focused)
    interrupt();
}

void Shell::padPlugged(bool plugged) {
  state_.toasts.tell(plugged ? text::tr("Pad connected") : text::tr("Pad disconnected"));
  if (!plugged && state_.controls.onPad())
    interrupt();
}

void Shell::interrupt() {
  repeater_.stop();
  if (!screens_.leaving())
    top().interrupt();
  screens_.applyChanges();
}

bool Shell::update(game::Duration elapsed) {
  elapsed = std::min(elapsed, game::Clock::kLongestFrame);
  bool changed = false;
  if (const auto held = repeater_.advance(elapsed); held && top().repeats(*held))
    changed = press(*held);

  // Focus can be lost in the middle of a wipe, and the level behind it must not start unwatched.
  if (!focused())
    interrupt();
  focusedFor_ = focused() ? focusedFor_ + elapsed : game::Duration{};
  changed |= focused() && focusedFor_ < kRestoreTime;
  frame_.elapsed = elapsed;
  changed |= screens_.update(frame_);

  saveSettingsSoon(elapsed);
  reportOnSaves();

  const formats::Settings& settings = state_.preferences.settings;
  state_.pads.setDeadZone(static_cast<float>(settings.deadZone) / 100);
  state_.speaker.update(settings, screens_.scene().tune(), !focused() || top().pausesMusic());
  return state_.toasts.update(elapsed) || changed;
}

void Shell::draw(const DrawTarget& target) const {
  screens_.draw(target, state_.preferences.settings.reducedMotion);
  state_.toasts.draw(Painter{target});
}

void Shell::finish() {
  screens_.scene().leave();
  if (state_.preferences.settings != state_.saves.settings())
    state_.saves.save(state_.preferences.settings);
  state_.saves.flush();
  for (const std::string& problem : state_.saves.takeProblems())
    game::warn(problem);
}

void Shell::saveSettingsSoon(game::Duration elapsed) {
  const formats::Settings& settings = state_.preferences.settings;
  if (settings != seenSettings_) {
    seenSettings_ = settings;
    saveIn_ = kSaveDelay;
    return;
  }
  if (!saveIn_)
    return;
  *saveIn_ -= elapsed;
  if (*saveIn_ <= game::Duration{}) {
    saveIn_.reset();
    state_.saves.save(settings);
  }
}

void Shell::reportOnSaves() {
  for (std::string& problem : state_.saves.takeProblems())
    report(std::move(problem));
  for (const std::filesystem::path& file : state_.saves.takeSavedReplays())
    state_.toasts.tell(
        text::tr("The replay is saved as {file}", {{"file", formats::printable(file.string())}}));
}

void Shell::report(std::string problem) {
  game::warn(problem);
  state_.toasts.warn(std::move(problem));
  state_.speaker.play(audio::Cue::denied);
}

} // namespace pcat::ui
