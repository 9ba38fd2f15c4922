#include "text/languages.hpp"
#include "ui/menus/menus.hpp"

#include <algorithm>

namespace pcat::ui {
namespace {

using game::Icon;
using game::slider;
using game::toggle;
using text::tr;

constexpr game::Steps kVolume{.min = 0, .max = 100, .step = 5, .percent = true};

/// Steps through the system's language and then all the others, each under its own name.
game::MenuItem languageRow(std::string& setting) {
  std::vector<text::Language> choices = text::languages();
  choices.insert(choices.begin(), {.code = "", .name = text::trIn("language", "Automatic")});

  // With --lang, the language in use need not be the one that is stored.
  const std::string inUse = text::languageInUse();
  const bool automatic = setting.empty() && inUse == text::systemLanguage();
  const auto shown = std::ranges::find(choices, automatic ? "" : inUse, &text::Language::code);
  const auto step = [&setting, choices, index = shown - choices.begin()](int by) {
    setting = choices[(index + by + std::ssize(choices)) % std::ssize(choices)].code;
    text::useLanguage(setting);
  };
  return {.label = tr("Language"),
          .value = shown == choices.end() ? inUse : shown->name,
          .help = tr("Automatic follows the system."),
          .choose = [step] { step(1); },
          .adjust = step};
}

class Options : public MenuScreen {
public:
  Options(const MenuContext& context, Preferences& preferences)
      : MenuScreen(context, {.width = 640, .rows = 10, .rowHeight = 46}),
        preferences_(preferences) {}

  std::string title() const override { return tr("Options"); }

  /// The key for fullscreen works here too, and its switch must follow.
  bool update(const Frame& frame) override {
    if (listedFullscreen_ != preferences_.fullscreen())
      refresh();
    return MenuScreen::update(frame);
  }

private:
  game::MenuItems items() override {
    formats::Settings& settings = preferences_.settings;
    listedFullscreen_ = preferences_.fullscreen();
    return {
        slider(tr("Music"), settings.musicVolume, kVolume, tr("Each world has its own tune.")),
        slider(tr("Effects"), settings.effectsVolume, kVolume, tr("Jumps, pops and menus.")),
        toggle(
            tr("Fullscreen"), listedFullscreen_, [this] { preferences_.toggleFullscreen(); },
            context_.controls.expand(tr("{fullscreen} does the same at any time."))),
        toggle(tr("Vsync"), settings.vsync,
               tr("Follows the display's rate. Without it, 60 frames a second.")),
        toggle(tr("Speedrun timer"), settings.timer, tr("Shows the time of the run as you play.")),
        toggle(tr("Ghost"), settings.ghost, tr("Race your best run in each level.")),
        pageButton(Icon::none, tr("Keyboard controls"), Page::keyboardControls,
                   tr("Choose your own keys.")),
        pageButton(Icon::none, tr("Pad controls"), Page::padControls,
                   tr("Choose your own buttons. A pad can be plugged in at any time.")),
        slider(tr("Stick dead zone"), settings.deadZone,
               {.min = 5, .max = 90, .step = 5, .percent = true},
               tr("Raise it if the cat walks while the stick is at rest.")),
        toggle(tr("Rumble"), settings.rumble,
               tr("The pad shakes when the cat lands hard, pounces or is hurt.")),
        languageRow(settings.language),
    };
  }

  Preferences& preferences_;
  bool listedFullscreen_ = false;
};

class Assists : public MenuScreen {
public:
  Assists(const MenuContext& context, formats::Settings& settings)
      : MenuScreen(context, {.width = 640, .top = 60}), settings_(settings) {}

  std::string title() const override { return tr("Assists"); }

private:
  game::MenuItems items() override {
    return {
        slider(tr("Game speed"), settings_.gameSpeed,
               {.min = 50, .max = 100, .step = 5, .percent = true},
               tr("The same jumps, with more time to think. Sets no best times.")),
        toggle(tr("Invincible"), settings_.invincible,
               tr("Nothing hurts, and pits throw the cat back up. Sets no best times.")),
        slider(tr("Air jumps"), settings_.airJumps, {.min = 0, .max = 9, .step = 1},
               tr("Extra jumps before landing. Sets no best times.")),
        toggle(tr("Reduced motion"), settings_.reducedMotion,
               tr("No shake, weather, parallax or wipes.")),
        toggle(tr("High contrast"), settings_.highContrast,
               tr("A plain dark backdrop, and bright rims on all that matters.")),
    };
  }

  void drawTop(const Painter& painter, const Rect& area) const override {
    painter.paragraph(tr("Play it your way: levels and fish always count. When stuck, the pause "
                         "menu can also show you the way, or skip the level."),
                      {area.centre().x, area.top + 10}, area.width - 20,
                      {.size = 18, .colour = kMuted, .align = Align::centre}, 2);
  }

  formats::Settings& settings_;
};

} // namespace

SharedScreen makeOptions(const MenuContext& context, Preferences& preferences) {
  return std::make_shared<Options>(context, preferences);
}

SharedScreen makeAssists(const MenuContext& context, formats::Settings& settings) {
  return std::make_shared<Assists>(context, settings);
}

} // namespace pcat::ui
