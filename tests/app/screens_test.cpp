#include "game.hpp"
#include "game/progress/campaign.hpp"
#include "sim/endless.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using namespace std::chrono_literals;
using game::Control;

TEST_CASE_METHOD(Game, "a pad alone starts the game, skips a level and finds it open later",
                 "[screens]") {
  shell.showTitle();
  tap(Control::padA);
  await("The story");
  tap(Control::padA);
  await(game::campaignCourse(0).title());
  tap(Control::padStart);
  tap(Control::dpadDown, 4);
  tap(Control::padA);
  frames(30);
  CHECK(onDisk().progress().of(game::campaignCourse(0).id).skipped);
  CHECK(game::levelToContinue(*formats::campaign(), onDisk().progress()) == 1);
}

TEST_CASE_METHOD(Game, "losing focus pauses, and a key let go meanwhile stays up", "[screens]") {
  const game::Run& run = play(kLane).session().run();
  shell.feed({Control::right, true});
  frames(2);
  shell.setFocused(false);
  const Tick paused = run.ticks();
  frames(20);
  CHECK(screen() == "Paused");
  CHECK(run.ticks() == paused);
  CHECK_FALSE(shell.update(25ms)); // So nothing is drawn.

  tap(Control::padA); // Meant for another window.
  CHECK(screen() == "Paused");
  shell.setFocused(true);
  shell.releaseIf([](Control) { return true; });
  tap(Control::space);
  frames(2);
  CHECK(run.script().back() == Hold{run.ticks() - paused, kNothing});
}

TEST_CASE_METHOD(Game, "Show me finishes the level, and sets no best time", "[screens]") {
  const Play& playing = play(kLane);
  const game::Course course = playing.course();
  showMe(playing);
  await("Level complete");
  CHECK(onDisk().progress().of(course.id).finished);
  CHECK_FALSE(game::recordOf(course, onDisk().progress()).best);
}

TEST_CASE_METHOD(Game, "a run under the panel's tuning earns nothing, even once it is put back",
                 "[screens]") {
  play(kLane);
  tap(Control::f1);
  tap(Control::right);
  CHECK(changedTuning() != TuningSheet{});
  tap(Control::left);
  CHECK(changedTuning() == TuningSheet{});
  shell.feed({Control::d, true});
  await("Level complete");
  CHECK(onDisk().progress() == formats::Progress{});
}

TEST_CASE_METHOD(Game, "frozen time moves by single ticks, both ways", "[screens]") {
  const game::Run& run = play(kLane).session().run();
  frames(1);
  tap(Control::f3);
  tap(Control::f4, 5);
  CHECK(run.ticks() == 3 + 5);
  tap(Control::x, 2);
  CHECK(run.ticks() == 3 + 3);
  tap(Control::f3);
  CHECK(run.ticks() == 3 + 3 + 3);
}

TEST_CASE_METHOD(Game, "a saved level reloads round the cat, and a broken one is kept out",
                 "[screens]") {
  const std::string file = (folder.path() / "mine.level").string();
  std::ofstream{file} << "@...\n####\n";
  const Play& playing = play({file, formats::buildLevel(formats::loadLevelText(file))});
  const game::Run& run = playing.session().run();
  tap(Control::right, 5);
  frames(40);
  const Vec position = run.world().cat.position;

  std::ofstream{file} << "@.$..\n#####\n";
  frames(10);
  CHECK_THAT(playing.loadError(), ContainsSubstring("mine.level:1"));
  CHECK(run.level().columns() == 4);

  std::ofstream{file} << "@.....\n######\n";
  frames(10);
  CHECK(playing.loadError().empty());
  CHECK(run.level().columns() == 6);
  CHECK(run.world().cat.position == position);
}

TEST_CASE_METHOD(Game, "a saved replay plays back with its edits, when its level is gone",
                 "[screens]") {
  const std::string file = (folder.path() / "mine.level").string();
  std::ofstream{file} << kLane;
  Play& playing = play(game::openCourse(file, {}));
  hold(Control::right);
  frames(3);
  std::ofstream{file} << "@........G\n##########";
  await("Level complete");
  const World end = playing.session().run().world();
  playing.saveReplay();
  state.saves.flush();
  frames(1);
  CHECK_THAT(state.toasts.all().back().text, ContainsSubstring("mine"));
  std::filesystem::remove(file);

  open(Page::replays);
  tap(Control::enter);
  await("mine");
  const Play& watching = dynamic_cast<Play&>(shell.top());
  await("End of the replay");
  CHECK(watching.session().run().level().columns() == 10);
  CHECK(watching.session().run().world() == end);
}

TEST_CASE_METHOD(Game, "a key that is rebound in the options is saved, and works", "[screens]") {
  const game::Run& run = play(kLane).session().run();
  open(Page::keyboardControls);
  tap(Control::down, 3);
  tap(Control::enter);
  tap(Control::k);
  tap(Control::escape);
  tap(Control::k);
  CHECK(std::any_of(run.script().begin(), run.script().end(),
                    [](const Hold& hold) { return hold.input.jump; }));
  frames(20);
  CHECK(onDisk().settings().keys == formats::BindingNames{{"jump", {"K"}}});
}

TEST_CASE_METHOD(Game, "a save that fails is shown to the player", "[screens]") {
  std::ofstream{folder.path() / "data"} << "a file where the folder should be";
  play(kLane);
  shell.feed({Control::right, true});
  await("Level complete");
  state.saves.flush();
  frames(1);
  REQUIRE_FALSE(state.toasts.all().empty());
  CHECK(state.toasts.all().back().problem);
}

TEST_CASE_METHOD(Game, "a click flaps, and a death ends an endless run", "[screens]") {
  shell.showTitle();
  tap(Control::down, 2);
  tap(Control::enter);
  await("Endless");
  frames(100);
  const game::Run& run = dynamic_cast<Play&>(shell.top()).session().run();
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
  tap(Control::escape);
  shell.feed(Pointer{Pointer::Kind::pressed, {}});
  frames(10);
  CHECK(run.ticks() == 0);
}

TEST_CASE_METHOD(Game, "a direction that is held as the pause menu closes moves the cat",
                 "[screens]") {
  const game::Run& run = play(kLane).session().run();
  tap(Control::escape);
  shell.feed({Control::right, true});
  tap(Control::space);
  CHECK(run.script().back().input == kRight);
}

TEST_CASE_METHOD(Game, "--size opens a window and leaves the fullscreen setting alone",
                 "[screens]") {
  settings.fullscreen = true;
  state.preferences.keepWindowed = true;
  shell.showTitle();
  frames(20);
  shell.finish();
  CHECK_FALSE(state.preferences.fullscreen());
  CHECK(onDisk().settings().fullscreen);
  tap(Control::f11);
  CHECK(state.preferences.fullscreen());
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
  open(Page::keyboardControls);
  tap(Control::enter);
  tap(Control::r);
  REQUIRE(state.toasts.all().size() == 1);
  CHECK_THAT(state.toasts.all().back().text, ContainsSubstring("Retry"));
}

TEST_CASE_METHOD(Game, "a player who jumps with C still can beside the tuning panel", "[screens]") {
  state.controls.bindings.rebind(game::Action::jump, Control::c);
  const game::Run& run = play(kLane).session().run();
  tap(Control::f1);
  tap(Control::c);
  CHECK(run.script().at(1).input == kJump);
}

TEST_CASE_METHOD(Game, "the mouse draws a ball back and lets it go, or thinks better of it",
                 "[screens]") {
  using Kind = Pointer::Kind;
  const Play& playing = play("@o....\n######");
  shell.feed({Control::right, true});
  frames(40);
  REQUIRE(playing.session().aiming());
  const Kind end = GENERATE(Kind::released, Kind::back);
  shell.feed(Pointer{Kind::pressed, {500, 300}});
  shell.feed(Pointer{Kind::moved, {500, 400}});
  shell.feed(Pointer{end, {500, 400}});
  frames(1);
  const Script& script = playing.session().run().script();
  const Hold launch{1, {.power = 50, .aim = 9000}};
  CHECK(std::count(script.begin(), script.end(), launch) == (end == Kind::released ? 1 : 0));
}
