#include "cli/commands.hpp"
#include "ui/display.hpp"
#include "ui/window/devices.hpp"

#include <thread>
#include <utility>

namespace pcat::cli {
namespace {

struct PlayOptions {
  const CommonOptions& common;
  std::string level;  ///< Empty for the title screen, or for the level that `replay` names.
  std::string replay; ///< A script or replay to watch, or empty.
  std::optional<PictureSize> size;
  bool mute = false;
};

using namespace std::chrono_literals;
using namespace ui;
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
    shell.draw({canvas_, *font_});
    canvas_.flush();
    window.surface().display();

    window.setTitle(text::tr("pcat - {screen}", {{"screen", shell.top().title()}}));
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
    shell.showCourse(game::openReplayCourse(options.level, options.replay, options.common));
  else if (!options.level.empty())
    shell.showCourse(game::openCourse(options.level, options.common));
  else
    shell.showTitle();
}

ExitStatus play(const PlayOptions& options) {
  Shell shell{options.common, formats::userFolders()};
  showFirstScreen(shell, options);

  ui::requireDisplay();
  const PictureSize size = options.size.value_or(PictureSize{1280, 720});
  Preferences& preferences = shell.state().preferences;
  preferences.keepWindowed = options.size.has_value();
  Window window{{size.width, size.height}, preferences.fullscreen(), preferences.settings.vsync};
  Devices devices{window, shell};
  Picture picture;
  shell.resize(window.size());
  shell.update({});
  picture.show(shell, window);
  window.showIcon();
  shell.start();
  if (!options.mute)
    shell.state().speaker.switchOn();

  // Input is read just before it is needed, so a press shows in the very next picture.
  for (auto last = WallClock::now(); !shell.quitting();) {
    const bool reopened = window.setMode(preferences.fullscreen(), preferences.settings.vsync);
    if (reopened)
      devices.releaseKeysThatAreUp();
    const bool eventful = devices.poll() || reopened;
    const auto now = WallClock::now();
    const bool moved = shell.update(now - std::exchange(last, now));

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

ExitStatus playFile(const Command& program, PlayOptions options) {
  std::error_code ignored;
  const std::filesystem::path path = options.level;
  if (!path.empty() && !path.has_extension() && !exists(path, ignored) &&
      !formats::findBuiltInLevel(options.level))
    program.failUsage(formats::inQuotes(options.level) + " is no command, built-in level or file");
  if (formats::lowercase(path.extension().string()) == ".replay")
    std::swap(options.level, options.replay);
  return play(options);
}

} // namespace

void addPlayCommands(Command program, CommonOptions& common) {
  const auto options = std::make_shared<PlayOptions>(PlayOptions{common});
  const auto addWindow = [&](Command& command) {
    addSize(command, options->size);
    command.flag("--mute", "Open no audio device", options->mute);
    addTuning(command, common);
  };

  program.text("FILE", "", "A level to play, or a .replay to watch", options->level);
  addWindow(program);
  addTerrain(program, common);
  program.run([options, program] { return playFile(program, *options); });

  Command level = program.add("play", "Play a level, or watch a replay");
  addLevel(level, options->level);
  level.text("--replay", "FILE", "Watch this script, or this replay in its own level",
             options->replay);
  addWindow(level);
  addSeed(level, common);
  addTerrain(level, common);
  level.run([options, level] {
    if (options->level.empty() && options->replay.empty())
      level.failUsage("LEVEL is required");
    return play(*options);
  });

  Command endless = program.add("endless", "Flap through pipes for as long as you can");
  addWindow(endless);
  addSeed(endless, common);
  endless.run([options] {
    options->level = "endless";
    return play(*options);
  });
}

} // namespace pcat::cli
