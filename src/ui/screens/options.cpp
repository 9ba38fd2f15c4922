#include "ui/screens/menu_screen.hpp"
#include "ui/screens/screens.hpp"

namespace pcat::ui {
namespace {

using game::button;
using game::slider;
using game::toggle;

class Options : public MenuScreen {
public:
  explicit Options(Shell& shell) : MenuScreen(shell, {.width = 640}) {}

  std::string title() const override { return "Options"; }

private:
  game::MenuItems items() override {
    formats::Settings& settings = shell_.settings;
    return {
        slider("Music", settings.musicVolume, {0, 100, 5, "%"}, "Each world has its own tune."),
        slider("Effects", settings.effectsVolume, {0, 100, 5, "%"}, "Jumps, pops and menus."),
        toggle(
            "Fullscreen", shell_.fullscreen(), [this] { shell_.toggleFullscreen(); },
            shell_.prompt(game::Action::fullscreen) + " does the same at any time."),
        toggle("Vsync", settings.vsync,
               "Follows the display's rate. Without it, 60 frames a second."),
        toggle("Speedrun timer", settings.timer, "Shows the time of the run as you play."),
        toggle("Ghost", settings.ghost, "Race your best run in each level."),
        button(
            "Keyboard controls", [this] { openControls(shell_, game::Device::keyboard); },
            "Choose your own keys."),
        button(
            "Pad controls", [this] { openControls(shell_, game::Device::pad); },
            "Choose your own buttons. A pad can be plugged in at any time."),
        slider("Stick dead zone", settings.deadZone, {5, 90, 5, "%"},
               "Raise it if the cat walks while the stick is at rest."),
    };
  }
};

class Assists : public MenuScreen {
public:
  explicit Assists(Shell& shell) : MenuScreen(shell, {.width = 640, .top = 60}) {}

  std::string title() const override { return "Assists"; }

private:
  game::MenuItems items() override {
    formats::Settings& settings = shell_.settings;
    return {
        slider("Game speed", settings.gameSpeed, {50, 100, 5, "%"},
               "The same jumps, with more time to think. Sets no best times."),
        toggle("Invincible", settings.invincible,
               "Nothing hurts, and pits throw the cat back up. Sets no best times."),
        slider("Air jumps", settings.airJumps, {0, 9, 1, ""},
               "Extra jumps before landing. Sets no best times."),
        toggle("Reduced motion", settings.reducedMotion, "No shake, weather, parallax or wipes."),
        toggle("High contrast", settings.highContrast,
               "A plain dark backdrop, and bright rims on all that matters."),
    };
  }

  void drawTop(const Painter& painter, const Rect& area) override {
    painter.paragraph(
        "Play it your way: levels and fish always count. When stuck, the pause menu can "
        "also show you the way, or skip the level.",
        {area.centre().x, area.top + 10}, area.width - 20,
        {.size = 18, .colour = kMuted, .align = Align::centre}, 2);
  }
};

} // namespace

void openOptions(Shell& shell) { shell.screens.open(std::make_shared<Options>(shell)); }

void openAssists(Shell& shell) { shell.screens.open(std::make_shared<Assists>(shell)); }

} // namespace pcat::ui
