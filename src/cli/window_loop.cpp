#include "cli/window_loop.hpp"

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "text/languages.hpp"
#include "text/po_file.hpp"
#include "ui/display.hpp"
#include "ui/window/devices.hpp"

#include <thread>
#include <utility>

namespace pcat::cli {
namespace {

using namespace std::chrono_literals;
using namespace ui;
using WallClock = std::chrono::steady_clock;

/// SFML does not say when a window has been uncovered, so even a still picture is drawn this often.
constexpr auto kRefresh = 2s;

/// Draws the shell into the window.
class Picture {
public:
  void show(Shell& shell, Window& window) {
    Surface& surface = window.surface();
    view::Canvas canvas{surface.target()};
    shell.draw({canvas, font_});
    surface.show();

    window.setTitle(text::tr("pcat - {screen}", {{"screen", shell.top().title()}}));
    shownAt_ = WallClock::now();
  }

  bool stale() const { return WallClock::now() - shownAt_ > kRefresh; }

private:
  view::Font font_;
  WallClock::time_point shownAt_;
};

bool namesTranslation(const std::string& language) {
  return formats::lowercase(language).ends_with(".po");
}

void checkLanguage(const std::string& language) {
  if (namesTranslation(language) || text::languageFor(language))
    return;
  std::string codes;
  for (const text::Language& known : text::languages())
    codes += known.code + ", ";
  throw formats::InputError(
      "--lang", 0, "expected " + codes + "or a .po file, not " + formats::inQuotes(language));
}

void useTranslation(const std::string& file) {
  const std::string translation = formats::readFile(file);
  try {
    text::install(text::parsePo(translation));
  } catch (const std::runtime_error& error) {
    throw formats::InputError(file, 0, error.what());
  }
}

} // namespace

void addWindowOptions(Command& command, WindowOptions& options) {
  addSize(command, options.size);
  command.flag("--mute", "Open no audio device", options.mute);
  command
      .text("--lang", "CODE", "The game's language, such as ja (default: the system's)",
            options.language)
      .checkedBy(checkLanguage);
}

ExitStatus runInWindow(const CommonOptions& common, const WindowOptions& options,
                       const std::function<void(Shell&)>& showFirstScreen) {
  Shell shell{common, formats::userFolders()};
  if (namesTranslation(options.language))
    useTranslation(options.language);
  else
    text::useLanguage(options.language.empty() ? shell.state().preferences.settings.language
                                               : options.language);
  showFirstScreen(shell);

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

} // namespace pcat::cli
