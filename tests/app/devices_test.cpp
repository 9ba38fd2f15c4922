// The real window, under other keyboard layouts and on other desktops.

#ifdef __linux__

#include "desktop.hpp"
#include "formats/saves/saves.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

#include <csignal>
#include <fstream>

using namespace pcat;
using namespace pcat::test;

namespace {

// The codes of keys, by their places on a US keyboard.
constexpr const char* kPlaceOfW = "25";
constexpr const char* kPlaceOfP = "33";
constexpr const char* kPlaceOfD = "40";
constexpr const char* kPlaceOfZ = "52";

void startLane(Desktop& desktop) {
  std::ofstream{desktop.file("lane.level")} << "name: Lane\n\n@.*..G\n######\n";
  desktop.start({"play", desktop.file("lane.level").string()});
  desktop.awaitScreen("Lane");
}

/// Where the game's window is, as "x,y widthxheight".
std::string areaOf(Desktop& desktop) {
  const std::string info = outputOf(desktop.here({"xwininfo", "-id", desktop.window()}));
  const auto number = [&info](const std::string& name) {
    return std::stoi(info.substr(info.find(name) + name.size()));
  };
  return fmt::format("{},{} {}x{}", number("Absolute upper-left X:"),
                     number("Absolute upper-left Y:"), number("Width:"), number("Height:"));
}

void startWindowManager(Desktop& desktop, std::optional<Process>& manager) {
  manager.emplace(desktop.here({"openbox", "--sm-disable", "--startup", "echo ready"}),
                  desktop.file("manager"));
  waitUntil("Openbox", [&] { return file_size(desktop.file("manager")) > 0; });
}

} // namespace

TEST_CASE("letters go by their place under any layout, and can be bound", "[window][devices]") {
  Desktop desktop;
  desktop.keys({"Shift_L"}); // xdotool's keyboard takes its layout when it is first used.
  outputOf(desktop.here({"setxkbmap", GENERATE("ru", "fr")}));
  startLane(desktop);

  // Up from the first row is the last, Quit, and the third from there is Options.
  desktop.keys({kPlaceOfP});
  desktop.awaitScreen("Paused");
  desktop.keys({kPlaceOfW, kPlaceOfW, kPlaceOfW, kPlaceOfZ});
  desktop.awaitScreen("Options");
  desktop.keys({"Down", "Down", "Down", "Down", "Down", "Down", "Return"});
  desktop.awaitScreen("Keyboard controls");
  desktop.keys({"Return", kPlaceOfW});
  waitUntil("the binding", [&] {
    const formats::BindingNames keys = formats::Saves{desktop.folders()}.settings().keys;
    return keys.contains("left") && keys.at("left") == std::vector<std::string>{"W"};
  });

  desktop.keys({"Escape", "Escape", "Escape"});
  desktop.awaitScreen("Lane");
  desktop.xdotool({"keydown", kPlaceOfD});
  desktop.awaitScreen("Level complete");
}

TEST_CASE("the game starts after a window manager has exited", "[window][devices]") {
  Desktop desktop;
  std::optional<Process> manager;
  startWindowManager(desktop, manager);
  // Killed, it cannot tidy up.
  kill(manager->id(), SIGKILL);
  manager.reset();
  startLane(desktop);
  CHECK(desktop.closeWindow() == 0);
}

TEST_CASE("the game starts on a very wide screen with no window manager", "[window][devices]") {
  Desktop desktop{"3840x1080"};
  startLane(desktop);
  CHECK(areaOf(desktop) == "1600,360 640x360");
}

TEST_CASE("fullscreen fills the window's monitor, and the window comes back", "[window][devices]") {
  Desktop desktop{"1700x600"};
  outputOf(desktop.here({"xrandr", "--setmonitor", "left", "900/240x600/160+0+0", "screen"}));
  outputOf(desktop.here({"xrandr", "--setmonitor", "right", "800/210x500/130+900+0", "none"}));
  std::optional<Process> manager;
  if (GENERATE(false, true))
    startWindowManager(desktop, manager);
  startLane(desktop);
  const std::string opened = areaOf(desktop);
  desktop.xdotool({"windowmove", std::to_string(std::stoul(desktop.window())), "950", "70"});
  waitUntil("the move", [&] { return areaOf(desktop) != opened; });
  const std::string before = areaOf(desktop);

  desktop.keys({"F11"});
  waitUntil("fullscreen", [&] { return areaOf(desktop) == "900,0 800x500"; });
  desktop.keys({"F11"});
  waitUntil("the window's return", [&] { return areaOf(desktop) == before; });
  CHECK(desktop.closeWindow() == 0);
}

#endif
