#include "game/progress/campaign.hpp"
#include "sim/endless.hpp"
#include "support/scene.hpp"
#include "support/temp_folder.hpp"
#include "ui/screens/play.hpp"
#include "ui/screens/screens.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using namespace std::chrono_literals;

namespace {

/// The whole game but its window.
struct Game {
  void frames(int count) {
    for (; count > 0; --count)
      shell.update(25ms);
  }
  void tap(const game::Control& control, int times = 1) {
    for (; times > 0; --times) {
      shell.feed({control, true});
      shell.feed({control, false});
      frames(1);
    }
  }
  std::string screen() const { return shell.screens.top().title(); }

  /// The solver is on another thread, so this waits in real time too.
  void await(const std::string& title) {
    for (int frame = 0; frame < 60'000 && !screen().starts_with(title); ++frame) {
      frames(1);
      std::this_thread::sleep_for(frame > 200 ? 1ms : 0ms);
    }
    REQUIRE_THAT(screen(), ContainsSubstring(title));
  }

  Play& play(game::Course course) {
    showCourse(shell, std::move(course));
    shell.screens.settle();
    return dynamic_cast<Play&>(shell.screens.top());
  }
  Play& play(std::string_view picture) { return play({"lane.level", levelOf(picture)}); }

  void title() {
    showTitle(shell);
    shell.screens.settle();
  }

  formats::Saves onDisk() const { return formats::Saves{shell.saves.folders()}; }

  TempFolder folder;
  Shell shell{{}, {folder.path() / "config", folder.path() / "data"}};
};

constexpr std::string_view kLane = "@.....G\n#######";

} // namespace

TEST_CASE_METHOD(Game, "a pad alone starts the game, skips a level and finds it open later",
                 "[screens]") {
  title();
  tap("Pad A");
  await(game::campaignCourse(0).title());
  tap("Pad Start");
  tap("D-pad down", 4);
  tap("Pad A");
  frames(30);
  CHECK(onDisk().progress().of(game::campaignCourse(0).id).skipped);
  const int last = static_cast<int>(formats::builtInLevels().size()) - 1;
  CHECK(game::levelToContinue(formats::builtInLevels(), onDisk().progress()) == std::min(1, last));
}

TEST_CASE_METHOD(Game, "the last level leads to the ending", "[screens]") {
  title();
  goOnFrom(shell, game::campaignCourse(static_cast<int>(formats::builtInLevels().size()) - 1));
  await("Home at last");
}

TEST_CASE_METHOD(Game, "losing focus pauses, and lets go of the keys", "[screens]") {
  const game::Run& run = play(kLane).session().run();
  shell.feed({"Right", true});
  frames(2);
  shell.setFocused(false);
  const Tick paused = run.ticks();
  frames(20);
  CHECK(screen() == "Paused");
  CHECK(run.ticks() == paused);
  CHECK_FALSE(shell.update(25ms)); // So nothing is drawn.

  tap("Pad A"); // Meant for another window.
  CHECK(screen() == "Paused");
  shell.setFocused(true);
  tap("Space");
  frames(2);
  CHECK(run.script().back() == Hold{run.ticks() - paused, kNothing});
}

TEST_CASE_METHOD(Game, "Show me finishes the level, and sets no best time", "[screens]") {
  const game::Course course = play(kLane).course();
  tap("Esc");
  tap("Down", 3);
  tap("Enter");
  await("Level complete");
  CHECK(onDisk().progress().of(course.id).finished);
  CHECK_FALSE(game::bestTime(course, onDisk().progress()));
}

TEST_CASE_METHOD(Game, "a run under the panel's tuning earns nothing, even once it is put back",
                 "[screens]") {
  play(kLane);
  tap("F1");
  tap("Right");
  CHECK(shell.tuning != TuningSheet{});
  tap("Left");
  CHECK(shell.tuning == TuningSheet{});
  shell.feed({"D", true});
  await("Level complete");
  CHECK(onDisk().progress() == formats::Progress{});
}

TEST_CASE_METHOD(Game, "frozen time moves by single ticks, both ways", "[screens]") {
  const game::Run& run = play(kLane).session().run();
  frames(1);
  tap("F3");
  tap("F4", 5);
  CHECK(run.ticks() == 3 + 5);
  tap("X", 2);
  CHECK(run.ticks() == 3 + 3);
  tap("F3");
  CHECK(run.ticks() == 3 + 3 + 3);
}

TEST_CASE_METHOD(Game, "a saved level reloads round the cat, and a broken one is kept out",
                 "[screens]") {
  const std::string file = (folder.path() / "mine.level").string();
  std::ofstream{file} << "@...\n####\n";
  const Play& playing = play({file, formats::buildLevel(formats::loadLevelText(file))});
  const game::Run& run = playing.session().run();
  tap("Right", 5);
  frames(40);
  const Vec position = run.world().cat.position;

  std::ofstream{file} << "@.$..\n#####\n";
  frames(10);
  CHECK_THAT(std::string(playing.loadError()), ContainsSubstring("mine.level:1"));
  CHECK(run.level().columns() == 4);

  std::ofstream{file} << "@.....\n######\n";
  frames(10);
  CHECK(playing.loadError().empty());
  CHECK(run.level().columns() == 6);
  CHECK(run.world().cat.position == position);
}

TEST_CASE_METHOD(Game, "a saved replay plays back, and says when its level has changed",
                 "[screens]") {
  const std::string file = (folder.path() / "mine.level").string();
  std::ofstream{file} << kLane;
  Play& playing = play({file, levelOf(kLane)});
  shell.feed({"Right", true});
  await("Level complete");
  const World end = playing.session().run().world();
  playing.saveReplay();
  std::string replay;
  for (const auto& entry : std::filesystem::directory_iterator{shell.saves.folders().replays()})
    if (entry.path().extension() == ".replay")
      replay = entry.path().string();

  const Play& watching = play(replayCourse(shell, {}, replay, {}));
  await("End of the replay");
  CHECK(watching.session().run().world() == end);

  std::ofstream{file} << "@......G\n########";
  replayCourse(shell, {}, replay, {});
  CHECK(shell.toasts.shown().back().problem);
  CHECK_THAT(shell.toasts.shown().back().text, ContainsSubstring("level"));
}

TEST_CASE_METHOD(Game, "a key that is rebound in the options is saved, and works", "[screens]") {
  const game::Run& run = play(kLane).session().run();
  openControls(shell, game::Device::keyboard);
  shell.screens.settle();
  tap("Down", 3);
  tap("Enter");
  tap("K");
  tap("Esc");
  tap("K");
  CHECK(std::any_of(run.script().begin(), run.script().end(),
                    [](const Hold& hold) { return hold.input.jump; }));
  frames(20);
  CHECK(onDisk().settings().keys == formats::BindingNames{{"jump", {"K"}}});
}

TEST_CASE_METHOD(Game, "a save that fails is shown to the player", "[screens]") {
  std::ofstream{folder.path() / "data"} << "a file where the folder should be";
  play(kLane);
  shell.feed({"Right", true});
  await("Level complete");
  REQUIRE_FALSE(shell.toasts.shown().empty());
  CHECK(shell.toasts.shown().back().problem);
}

TEST_CASE_METHOD(Game, "a click flaps, and a death ends an endless run", "[screens]") {
  title();
  tap("Down", 2);
  tap("Enter");
  await("Endless");
  frames(100);
  const game::Run& run = dynamic_cast<Play&>(shell.screens.top()).session().run();
  CHECK(run.ticks() == 0);
  shell.feed(Pointer{Pointer::Kind::pressed, {}});
  await("Bonk!");
  CHECK(run.script().front().input == kJump);
}

TEST_CASE_METHOD(Game, "the click that gives the window its focus back does nothing else",
                 "[screens]") {
  const game::Run& run = play({"endless", endlessLevel(1)}).session().run();
  shell.setFocused(false);
  frames(1);
  shell.setFocused(true);
  tap("Esc");
  shell.feed(Pointer{Pointer::Kind::pressed, {}});
  frames(10);
  CHECK(run.ticks() == 0);
}

TEST_CASE_METHOD(Game, "a direction that is held as the pause menu closes moves the cat",
                 "[screens]") {
  const game::Run& run = play(kLane).session().run();
  tap("Esc");
  shell.feed({"Right", true});
  tap("Space");
  CHECK(run.script().back().input == kRight);
}

TEST_CASE_METHOD(Game, "--size opens a window and leaves the fullscreen setting alone",
                 "[screens]") {
  shell.settings.fullscreen = true;
  shell.startWindowed();
  title();
  frames(20);
  shell.finish();
  CHECK_FALSE(shell.fullscreen());
  CHECK(onDisk().settings().fullscreen);
  tap("F11");
  CHECK(shell.fullscreen());
}

TEST_CASE_METHOD(Game, "a paused game is drawn again while its window is being restored",
                 "[screens]") {
  play(kLane);
  shell.setFocused(false);
  frames(40);
  shell.setFocused(true);
  frames(15);
  CHECK(shell.update(25ms));
  frames(15);
  CHECK_FALSE(shell.update(25ms));
}

TEST_CASE_METHOD(Game, "a rebinding that leaves an action with no key says so", "[screens]") {
  play(kLane);
  openControls(shell, game::Device::keyboard);
  shell.screens.settle();
  tap("Enter");
  tap("R");
  REQUIRE(shell.toasts.shown().size() == 1);
  CHECK_THAT(shell.toasts.shown().back().text, ContainsSubstring("Retry"));
}

TEST_CASE_METHOD(Game, "a player who jumps with C still can beside the tuning panel", "[screens]") {
  shell.bindings.rebind(game::Action::jump, "C");
  const game::Run& run = play(kLane).session().run();
  tap("F1");
  tap("C");
  CHECK(run.script().at(1).input == kJump);
}

TEST_CASE_METHOD(Game, "a flap that comes too late does not dismiss the score", "[screens]") {
  play({"endless", endlessLevel(1)});
  tap("Space");
  await("Bonk!");
  tap("Space");
  CHECK(screen() == "Bonk!");
  frames(20);
  tap("Space");
  CHECK(screen() == "Endless");
}

TEST_CASE_METHOD(Game, "the mouse draws a ball back and lets it go, or thinks better of it",
                 "[screens]") {
  using Kind = Pointer::Kind;
  const Play& playing = play("@o....\n######");
  shell.feed({"Right", true});
  frames(40);
  REQUIRE(playing.session().aiming());
  const Kind end = GENERATE(Kind::released, Kind::back);
  shell.feed(Pointer{Kind::pressed, {500, 300}});
  shell.feed(Pointer{Kind::moved, {500, 400}});
  CHECK(playing.pull().has_value());
  shell.feed(Pointer{end, {500, 400}});
  frames(1);
  CHECK_FALSE(playing.pull().has_value());
  const Script& script = playing.session().run().script();
  const Hold launch{1, {.power = 50, .aim = 9000}};
  CHECK(std::count(script.begin(), script.end(), launch) == (end == Kind::released ? 1 : 0));
}
