#include "game.hpp"
#include "game/progress/campaign.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Action;
using game::Control;

namespace {

game::Course writeLevel(const Game& game, const std::string& text) {
  const std::string file = (game.folder.path() / "mine.level").string();
  std::ofstream{file} << text;
  return game::openCourse(file, {});
}

double valueIn(const Play& play, std::string_view constant) {
  return play.session().run().sheet().get(*findConstant(constant));
}

bool isDown(const KeyDisplay& display, Action action) {
  return std::any_of(display.keys().begin(), display.keys().end(),
                     [&](const KeyDisplay::Key& key) { return key.action == action && key.down; });
}

} // namespace

TEST_CASE("a level's constants give way to --tuning, and those to --set", "[play]") {
  const TempFolder folder;
  const std::string file = (folder.path() / "mine.tuning").string();
  std::ofstream{file} << "jump_speed=200\nrun_speed=200\n";
  Game game{{.overrides = {"run_speed=300"}, .tuningFiles = {file}}};
  const Play& playing = game.play(
      writeLevel(game, "tuning: gravity=100 jump_speed=100 run_speed=100\n\n@..G\n####\n"));
  CHECK(valueIn(playing, "gravity") == 100);
  CHECK(valueIn(playing, "jump_speed") == 200);
  CHECK(valueIn(playing, "run_speed") == 300);
}

TEST_CASE_METHOD(Game, "a level's constants follow its edits, and stay out of the next level",
                 "[play]") {
  const Play& playing = play(writeLevel(*this, "tuning: gravity=100\n\n@..G\n####\n"));
  writeLevel(*this, "tuning: gravity=2500\n\n@..G\n####\n");
  frames(10);
  CHECK(valueIn(playing, "gravity") == 2500);
  CHECK(play(kLane).session().run().sheet() == TuningSheet{});
}

TEST_CASE("a time counts under a level's own constants, and under no others", "[play]") {
  const std::string gravity = GENERATE("500", "600");
  Game game{{.overrides = {"gravity=" + gravity}}};
  const game::Course course = writeLevel(game, "tuning: gravity=500\n\n@..G\n####\n");
  game.play(course);
  game.hold(Control::right);
  game.await("Level complete");
  CHECK(game::recordOf(course, game.onDisk().progress()).best.has_value() == (gravity == "500"));
}

TEST_CASE_METHOD(Game, "Show me shows each key on the tick that the route holds it", "[play]") {
  const Play& playing = play(".......\n.......\n.......\n@..^..G\n#######");
  showMe(playing);
  const game::Run& run = playing.session().run();
  int jumpsSeen = 0;
  for (int frame = 0; frame < 400; ++frame) {
    frames(1);
    if (!playing.session().showing())
      break;
    const Input input = run.script().back().input;
    for (const Button& button : kButtons)
      REQUIRE(isDown(playing.hud().keyDisplay(), game::actionOf(button).value_or(Action::up)) ==
              input.*button.held);
    jumpsSeen += input.jump;
  }
  CHECK(run.world().status == Status::won);
  CHECK(jumpsSeen > 0);
}

TEST_CASE("a key that is pressed for one tick glows for long enough to be seen", "[play]") {
  KeyDisplay display;
  display.notice({.pounce = true});
  display.notice({});
  display.update(0.05);
  const KeyDisplay::Key& key = display.keys().back();
  CHECK(key.action == Action::pounce);
  CHECK(key.glow > 0.5);
  display.update(0.2);
  CHECK(key.glow == 0);
}

TEST_CASE("the player is told of a binding that cannot be used", "[play]") {
  const TempFolder folder;
  std::ofstream{folder.path() / "settings.toml"} << "format = 1\n[keys]\njump = [\"Spcae\"]\n";
  Shell shell{{}, {folder.path(), folder.path()}};
  shell.start();
  REQUIRE(shell.state().toasts.all().size() == 1);
  CHECK_THAT(shell.state().toasts.all().front().text, ContainsSubstring("Spcae"));
}

TEST_CASE("no message is dropped when many come at once", "[play]") {
  Toasts toasts;
  for (int number = 0; number < 7; ++number)
    toasts.warn(std::to_string(number));
  toasts.update(std::chrono::minutes{1});
  CHECK(toasts.all().size() == 4);
  CHECK(toasts.all().front().text == "3");
}
