#ifdef __linux__

#include "desktop.hpp"
#include "formats/saves/saves.hpp"
#include "game/progress/campaign.hpp"
#include "game/progress/record_keeper.hpp"
#include "support/catch.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::test;

namespace {

/// Holding right wins it whatever the gravity is: the ceiling leaves no room to miss the goal.
game::Course writeLane(const std::filesystem::path& file) {
  create_directories(file.parent_path());
  std::ofstream{file} << "name: Lane\n\n@.*..G\n######\n";
  return {file.string(), formats::buildLevel(formats::loadLevelText(file.string()))};
}

/// Returns the title of the results.
std::string walkToTheGoal(Desktop& desktop) {
  desktop.xdotool({"keydown", "Right"});
  std::string results = desktop.awaitScreen("Level complete");
  desktop.xdotool({"keyup", "Right"});
  return results;
}

Script bestRun(const game::Course& course, const Desktop& desktop) {
  const auto ghost = game::ghostOf(course, formats::Saves{desktop.folders()});
  return ghost ? ghost->script : Script{};
}

int jumpsIn(const Script& script) {
  int jumps = 0;
  bool held = false;
  for (const Hold& hold : script) {
    jumps += hold.input.jump && !held;
    held = hold.input.jump;
  }
  return jumps;
}

void openOwnLevel(Desktop& desktop) {
  desktop.awaitScreen("Title");
  // From the bottom, since a first win adds rows above it.
  desktop.keys({"Up", "Up", "Up", "Up", "Up", "Up", "Return"});
  desktop.awaitScreen("Your levels");
  desktop.keys({"Return", "Return"}); // Its card, and then Play.
  desktop.awaitScreen("Lane");
}

} // namespace

TEST_CASE("the real window plays a level, and loses no tap of 5 ms", "[window]") {
  Desktop desktop;
  const game::Course lane = writeLane(desktop.file("lane.level"));
  desktop.start({"play", lane.name});
  desktop.awaitScreen("Lane");
  for (int tap = 0; tap < 8; ++tap)
    desktop.xdotool(
        {"keydown", "--delay", "0", "space", "sleep", "0.005", "keyup", "--delay", "0", "space"});
  walkToTheGoal(desktop);
  CHECK(desktop.quit() == 0);

  const Script run = bestRun(lane, desktop);
  CHECK_THAT(formats::readFile(desktop.file("output.errors")), !ContainsSubstring("vertical sync"));
  CHECK(jumpsIn(run) == 8);
}

TEST_CASE("a record that is set from the title screen is there after a restart", "[window]") {
  Desktop desktop;
  const game::Course lane = writeLane(desktop.folders().levels() / "lane.level");
  desktop.start({});
  openOwnLevel(desktop);
  CHECK_THAT(walkToTheGoal(desktop), ContainsSubstring("a new best"));

  // It reaches the disk while the game still runs.
  Tick best = 0;
  waitUntil("the record", [&] {
    best = game::recordOf(lane, formats::Saves{desktop.folders()}.progress()).best.value_or(0);
    return best > 0;
  });
  CHECK(desktop.quit() == 0);

  // Game speed is an assist, so this run cannot replace the record, however quick it is.
  formats::Saves{desktop.folders()}.save(formats::Settings{.gameSpeed = 95});
  desktop.start({});
  openOwnLevel(desktop);
  CHECK_THAT(walkToTheGoal(desktop), ContainsSubstring("the best is " + game::clockText(best)));
  CHECK(desktop.closeWindow() == 0);
}

TEST_CASE("the tuning panel prints a changed line, and the mouse works a menu", "[window]") {
  Desktop desktop;
  desktop.start({"play", writeLane(desktop.file("lane.level")).name});
  desktop.awaitScreen("Lane");
  desktop.keys({"F1", "Next", "Right", "c"});
  waitUntil("the line",
            [&] { return desktop.output().starts_with("constexpr double gravity = "); });

  desktop.keys({"F1", "Escape"});
  desktop.awaitScreen("Paused");
  desktop.xdotool({"mousemove", "30", "342", "click", "1"}); // "Back", in the bottom left corner.
  desktop.awaitScreen("Lane");
  desktop.keys({"p"});
  desktop.awaitScreen("Paused");
  CHECK(desktop.quit() == 0);
}

TEST_CASE("a jump stays held while the real window loses the focus, or goes fullscreen",
          "[window]") {
  Desktop desktop;
  const game::Course lane = writeLane(desktop.file("lane.level"));
  desktop.start({"play", lane.name});
  desktop.awaitScreen("Lane");
  desktop.setFocus(true);
  desktop.xdotool({"keydown", "space", "keydown", "Left"});

  desktop.setFocus(false);
  desktop.awaitScreen("Paused");
  desktop.xdotool({"keyup", "Left"}); // The game cannot see this, and would never reach the goal.
  desktop.setFocus(true);
  desktop.keys({"Escape"});
  desktop.awaitScreen("Lane");

  desktop.keys({"F11"});
  waitUntil("fullscreen", [&] { return formats::Saves{desktop.folders()}.settings().fullscreen; });
  walkToTheGoal(desktop);
  CHECK(desktop.closeWindow() == 0);

  const Script run = bestRun(lane, desktop);
  REQUIRE(jumpsIn(run) == 1);
  CHECK(run.back().input.jump);
}

#endif
