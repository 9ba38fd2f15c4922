#pragma once

#include "support/scene.hpp"
#include "support/temp_folder.hpp"
#include "ui/play/play.hpp"
#include "ui/shell/shell.hpp"

#include <thread>

namespace pcat::test {

constexpr std::string_view kLane = "@.....G\n#######";

/// The whole game but its window. Its time passes only when the test says so.
struct Game {
  /// Three ticks.
  static constexpr std::chrono::milliseconds kFrame{25};

  explicit Game(game::CommonOptions options = {})
      : shell{std::move(options), {folder.path() / "config", folder.path() / "data"}} {
    shell.start();
  }

  void frames(int count) {
    for (; count > 0; --count)
      shell.update(kFrame);
  }

  void hold(game::Control control) { shell.feed({control, true}); }
  void release(game::Control control) { shell.feed({control, false}); }

  void tap(game::Control control, int times = 1) {
    for (; times > 0; --times) {
      hold(control);
      release(control);
      frames(1);
    }
  }

  std::string screen() const { return shell.top().title(); }

  /// Plays on until that screen shows, for at most a minute of the game's time.
  void await(const std::string& title) {
    for (int frame = 0; frame < 2400 && !screen().starts_with(title); ++frame)
      frames(1);
    REQUIRE_THAT(screen(), ContainsSubstring(title));
  }

  /// Waits for another thread, with the game's time stopped. The limit is only there for a hang.
  void awaitThread(const std::function<bool()>& done) {
    for (int wait = 0; wait < 120'000 && !done(); ++wait) {
      std::this_thread::sleep_for(std::chrono::milliseconds{1});
      shell.update({});
    }
    REQUIRE(done());
  }

  /// Chooses "Show me" from the pause menu, and waits for the route.
  void showMe(const ui::Play& playing) {
    tap(game::Control::escape);
    tap(game::Control::down, 3);
    hold(game::Control::enter);
    release(game::Control::enter);
    awaitThread([&] { return !playing.mode().searching; });
  }

  ui::Play& play(game::Course course) {
    shell.showCourse(std::move(course));
    return dynamic_cast<ui::Play&>(shell.top());
  }
  ui::Play& play(std::string_view picture) { return play({"lane.level", levelOf(picture)}); }

  void open(ui::Page page) {
    shell.navigator().open(page);
    shell.update({});
  }

  TuningSheet changedTuning() const {
    TuningSheet sheet;
    sheet.set(state.tuningChanges);
    return sheet;
  }

  formats::Saves onDisk() {
    state.saves.flush();
    return formats::Saves{state.saves.folders()};
  }

  TempFolder folder;
  ui::Shell shell;
  ui::GameState& state = shell.state();
  formats::Settings& settings = state.preferences.settings;
};

} // namespace pcat::test
