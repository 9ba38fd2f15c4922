#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/display.hpp"
#include "pcat/app/screens/screens.hpp"
#include "pcat/app/window/devices.hpp"

#include <thread>
#include <utility>

namespace pcat::app {
namespace {

using namespace std::chrono_literals;
using WallClock = std::chrono::steady_clock;

/// SFML does not say when a window has been uncovered, so even a still picture is drawn this often.
constexpr auto kRefresh = 2s;

/// Draws the shell into the window.
class Picture {
public:
  void show(Shell& shell, Window& window) {
    // A font keeps a texture for each size of text, and a new window size makes those useless.
    if (std::exchange(size_, window.size()) != size_ || !font_)
      font_.emplace();
    canvas_.begin(window.surface());
    shell.draw(canvas_, *font_);
    canvas_.flush();
    window.surface().display();

    window.setTitle("pcat - " + shell.screens.top().title());
    shownAt_ = WallClock::now();
  }

  bool stale() const { return WallClock::now() - shownAt_ > kRefresh; }

private:
  view::Canvas canvas_;
  std::optional<view::Font> font_;
  view::Size size_;
  WallClock::time_point shownAt_;
};

void showFirstScreen(Shell& shell, const PlayOptions& options) {
  if (!options.replay.empty())
    showCourse(shell, replayCourse(shell, options.level, options.replay, options.common));
  else if (!options.level.empty())
    showCourse(shell, {options.level, openLevel(options.level, options.common)});
  else
    showTitle(shell);
  shell.screens.settle();
}

} // namespace

ExitStatus play(const PlayOptions& options) {
  Shell shell{options.common, formats::userFolders()};
  showFirstScreen(shell, options);

  requireDisplay();
  const PictureSize size = options.size.value_or(PictureSize{1280, 720});
  if (options.size)
    shell.startWindowed();
  Window window{{size.width, size.height}, shell.fullscreen(), shell.settings.vsync};
  Devices devices{window, shell};
  Picture picture;
  picture.show(shell, window);
  window.showIcon();
  if (!options.mute)
    shell.startSound();

  // Input is read just before it is needed, so a press shows in the very next picture.
  for (auto last = WallClock::now(); !shell.quitting;) {
    const bool eventful = devices.poll();
    const auto now = WallClock::now();
    const bool moved = shell.update(now - std::exchange(last, now));
    if (window.setMode(shell.fullscreen(), shell.settings.vsync))
      shell.latch.releaseAll();

    if (eventful || moved || picture.stale()) {
      picture.show(shell, window);
      window.waitForFrame();
    } else {
      std::this_thread::sleep_for(shell.focused() ? 16ms : 50ms);
    }
  }
  shell.finish();
  return kDone;
}

} // namespace pcat::app
