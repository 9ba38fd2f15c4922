#include "game/input/bindings.hpp"
#include "support/catch.hpp"
#include "text/catalogue.hpp"

using namespace pcat;
using namespace pcat::game;

namespace {

using Controls = std::vector<Control>;

/// What settings files out in the world call each control, in the order of `Control`.
constexpr std::string_view kReleasedNames =
    "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,0,1,2,3,4,5,6,7,8,9,Esc,Left Ctrl,"
    "Left Shift,Left Alt,Left System,Right Ctrl,Right Shift,Right Alt,Right System,Menu,"
    "Left Bracket,Right Bracket,Semicolon,Comma,Period,Apostrophe,Slash,Backslash,Grave,Equals,"
    "Minus,Space,Enter,Backspace,Tab,Page Up,Page Down,End,Home,Insert,Delete,Keypad +,Keypad -,"
    "Keypad *,Keypad /,Left,Right,Up,Down,Keypad 0,Keypad 1,Keypad 2,Keypad 3,Keypad 4,Keypad 5,"
    "Keypad 6,Keypad 7,Keypad 8,Keypad 9,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10,F11,F12,F13,F14,F15,Pause,"
    "Pad A,Pad B,Pad X,Pad Y,Pad LB,Pad RB,Pad Back,Pad Start,Pad 8,Pad 9,Pad 10,Pad 11,Pad 12,"
    "Pad 13,Pad 14,Pad 15,Pad 16,Pad 17,Pad 18,Pad 19,Pad 20,Pad 21,Pad 22,Pad 23,Pad 24,Pad 25,"
    "Pad 26,Pad 27,Pad 28,Pad 29,Pad 30,Pad 31,Stick left,Stick right,Stick up,Stick down,Pad Z-,"
    "Pad Z+,Pad R-,Pad R+,Pad U-,Pad U+,Pad V-,Pad V+,D-pad left,D-pad right,D-pad up,D-pad down,";

} // namespace

TEST_CASE("every control keeps its saved name, and is read back from it", "[bindings]") {
  std::string names;
  for (int index = 0; index < kControls; ++index) {
    const auto control = static_cast<Control>(index);
    INFO(savedNameOf(control));
    CHECK(controlNamed(savedNameOf(control), deviceOf(control)) == control);
    names += savedNameOf(control) + ',';
  }
  CHECK(names == kReleasedNames);
}

TEST_CASE("a translated label changes nothing that is saved or bound", "[bindings]") {
  text::Catalogue german;
  german.add("key", "Left Shift", {"Umschalt"});
  text::install(german);
  Bindings bindings;
  bindings.rebind(Action::retry, Control::leftShift);
  formats::Settings settings;
  bindings.store(settings);
  CHECK(bindings.expand("{retry}", Device::keyboard) == "Umschalt");
  CHECK(settings.keys.at("retry") == std::vector<std::string>{"Left Shift"});
  CHECK(Bindings{settings}.triggers(Control::leftShift, Action::retry));
  text::install(text::Catalogue{});
}

TEST_CASE("the usual spellings of a control are understood", "[bindings]") {
  using enum Control;
  const std::vector<std::pair<std::string, Control>> spellings{{"Return", enter},
                                                               {"ESCAPE", escape},
                                                               {"LShift", leftShift},
                                                               {"left_ctrl", leftCtrl},
                                                               {"Right-Alt", rightAlt},
                                                               {"spacebar", space},
                                                               {"ArrowUp", up},
                                                               {"Left Arrow", left},
                                                               {"PgDn", pageDown},
                                                               {"Numpad5", keypad5},
                                                               {"KP_Subtract", keypadMinus},
                                                               {"keypad-", keypadMinus},
                                                               {"-", minus},
                                                               {".", period},
                                                               {"KeyW", w},
                                                               {"Digit1", digit1},
                                                               {" q ", q},
                                                               {"Y", padY},
                                                               {"lb", padLb},
                                                               {"R1", padRb},
                                                               {"Select", padBack},
                                                               {"Button A", padA},
                                                               {"Gamepad B", padB},
                                                               {"dpad_up", dpadUp},
                                                               {"Left", dpadLeft},
                                                               {"0", padA},
                                                               {"Button 8", pad8}};
  for (const auto& [name, control] : spellings) {
    INFO(name);
    CHECK(controlNamed(name, deviceOf(control)) == control);
  }
}

TEST_CASE("a name under [pad] never binds the keyboard", "[bindings]") {
  const Bindings bindings{{.pad = {{"jump", {"Y", "K"}}}}};
  CHECK(bindings.controls(Action::jump, Device::pad) == Controls{Control::padY});
  CHECK(bindings.controls(Action::jump, Device::keyboard) ==
        Bindings{}.controls(Action::jump, Device::keyboard));
  REQUIRE(bindings.problems().size() == 1);
  CHECK_THAT(bindings.problems()[0], ContainsSubstring("K"));
}

TEST_CASE("a name that cannot be used is reported and kept, and costs no default", "[bindings]") {
  const std::string name = GENERATE("Retrun", "", "Mouse 1", "F16", "LB", "Space", "\x1b[31m");
  formats::Settings settings{.keys = {{"retry", {name}}}};
  Bindings bindings{settings};
  CHECK(bindings.controls(Action::retry, Device::keyboard) == Controls{Control::r});
  REQUIRE(bindings.problems().size() == 1);
  CHECK_THAT(bindings.problems()[0], ContainsSubstring("retry") && !ContainsSubstring("\x1b"));

  bindings.rebind(Action::left, Control::q);
  bindings.store(settings);
  CHECK(settings.keys == formats::BindingNames{{"left", {"Q"}}, {"retry", {name}}});
}

TEST_CASE("an action's name is understood in any case, or reported", "[bindings]") {
  formats::Settings settings{.keys = {{"Tuning Panel", {"T"}}, {"jmup", {"J"}}}};
  Bindings bindings{settings};
  CHECK(bindings.triggers(Control::t, Action::tuningPanel));
  REQUIRE(bindings.problems().size() == 1);
  CHECK_THAT(bindings.problems()[0], ContainsSubstring("jmup"));

  bindings.rebind(Action::tuningPanel, Control::y);
  bindings.store(settings);
  CHECK(settings.keys == formats::BindingNames{{"tuning_panel", {"Y"}}, {"jmup", {"J"}}});
}

TEST_CASE("no default control does two things", "[bindings]") {
  const Bindings bindings;
  for (const Action action : allActions())
    for (const Control control : infoOf(action).defaults)
      for (const Action other : allActions())
        if (other != action && !mayShare(action, other))
          CHECK_FALSE(bindings.triggers(control, other));
}
