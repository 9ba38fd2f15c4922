#include "game/input/latch.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::game;

namespace {

using Changes = std::vector<Change>;
using Controls = std::vector<Control>;

/// A latch behind the default bindings.
struct Hands {
  void feed(const Changes& changes) {
    for (const Change& change : changes)
      latch.feed(change, bindings);
  }
  void tap(const Control& control) { feed({{control, true}, {control, false}}); }

  /// For each of the next ticks: P for a press, h for a hold, and a dot for neither.
  std::string next(Action action, int ticks) {
    std::string trace;
    for (; ticks > 0; --ticks) {
      const Buttons buttons = latch.take();
      trace += buttons.pressed(action) ? 'P' : buttons.held(action) ? 'h' : '.';
    }
    return trace;
  }

  Bindings bindings;
  Latch latch;
  Pads pads;
};

} // namespace

TEST_CASE_METHOD(Hands, "a tap between two ticks is not lost", "[latch]") {
  tap(GENERATE("Space", "Z", "W", "Up", "Pad A"));
  CHECK(next(Action::jump, 3) == "P..");
}

TEST_CASE_METHOD(Hands, "two taps between two ticks both count", "[latch]") {
  tap("Space");
  tap("Space");
  CHECK(next(Action::jump, 5) == "P.P..");
}

TEST_CASE_METHOD(Hands, "letting go and pressing again between two ticks is a new press",
                 "[latch]") {
  feed({{"Space", true}});
  CHECK(next(Action::jump, 2) == "Ph");
  feed({{"Space", false}, {"Space", true}});
  CHECK(next(Action::jump, 3) == ".Ph");
}

TEST_CASE_METHOD(Hands, "an action is held until the last of its keys is up", "[latch]") {
  feed({{"Left", true}});
  next(Action::left, 1);
  feed({{"A", true}, {"Left", false}});
  CHECK(next(Action::left, 4).ends_with("hh"));
  feed({{"A", false}});
  CHECK(next(Action::left, 1) == ".");
}

TEST_CASE_METHOD(Hands, "losing focus lets go of everything", "[latch]") {
  feed({{"Right", true}});
  latch.releaseAll();
  CHECK(next(Action::right, 2) == "..");
}

TEST_CASE_METHOD(Hands, "back from a menu a held direction counts, and a held jump does not",
                 "[latch]") {
  feed({{"Right", true}, {"Space", true}});
  latch.resume();
  const Buttons buttons = latch.take();
  CHECK(buttons.held(Action::right));
  CHECK_FALSE(buttons.held(Action::jump));
}

TEST_CASE_METHOD(Hands, "a stick that rests off centre moves nothing", "[pads]") {
  pads.setDeadZone(0.3F);
  CHECK(pads.axis(0, Axis::stickX, 0.2F).empty());
  CHECK_FALSE(pads.stick());
  feed(pads.axis(0, Axis::stickX, 0.35F));
  CHECK(next(Action::right, 2) == "Ph");
}

TEST_CASE_METHOD(Hands, "a stick on the edge of its dead zone does not chatter", "[pads]") {
  pads.setDeadZone(0.3F);
  CHECK(pads.axis(0, Axis::stickX, -0.31F) == Changes{{"Stick left", true}});
  CHECK(pads.axis(0, Axis::stickX, -0.29F).empty());
  CHECK(pads.axis(0, Axis::stickX, 1) == Changes{{"Stick left", false}, {"Stick right", true}});
}

TEST_CASE_METHOD(Hands, "running with the stick a little low does not press down", "[pads]") {
  CHECK(pads.axis(0, Axis::stickY, 0.45F).empty());
  CHECK(pads.axis(0, Axis::stickY, 0.9F) == Changes{{"Stick down", true}});
}

TEST_CASE_METHOD(Hands, "a trigger at rest is no press", "[pads]") {
  CHECK(pads.axis(0, Axis::z, -1).empty());
  CHECK(pads.axis(0, Axis::z, 1).back() == Change{"Pad Z+", true});
}

TEST_CASE_METHOD(Hands, "any pad plays, and unplugging it lets go of what it held", "[pads]") {
  feed(pads.axis(3, Axis::dpadX, 1));
  feed(pads.button(3, 0, true));
  CHECK(next(Action::right, 2) == "Ph");
  feed(pads.unplug(3));
  CHECK(next(Action::right, 1) == ".");
  CHECK(next(Action::jump, 1) == ".");
}

TEST_CASE_METHOD(Hands, "a rebound control leaves its old action and spares the other device",
                 "[bindings]") {
  REQUIRE(bindings.rebind(Action::rewind, "Pad A"));
  CHECK(bindings.controls(Action::rewind, Device::pad) == Controls{"Pad A"});
  CHECK(bindings.controls(Action::jump, Device::pad) == Controls{"Pad B"});
  CHECK(bindings.triggers("X", Action::rewind));
}

TEST_CASE_METHOD(Hands, "the arrows, Space and Escape always keep their meaning", "[bindings]") {
  CHECK_FALSE(
      bindings.rebind(Action::retry, GENERATE("Left", "Right", "Up", "Down", "Space", "Esc")));
  bindings.rebind(Action::jump, "K");
  bindings.rebind(Action::left, "Q");
  CHECK(bindings.triggers("Space", Action::jump));
  CHECK(bindings.triggers("Up", Action::jump));
  CHECK(bindings.triggers("Left", Action::left));
  CHECK_FALSE(bindings.triggers("A", Action::left));
}

TEST_CASE_METHOD(Hands, "only what was rebound is saved, and it comes back", "[bindings]") {
  bindings.rebind(Action::retry, "T");
  formats::Settings settings;
  bindings.store(settings);
  CHECK(settings.keys == formats::BindingNames{{"retry", {"T"}}});
  CHECK(settings.pad.empty());
  CHECK(Bindings{settings}.controls(Action::retry, Device::keyboard) == Controls{"T"});
  CHECK(Bindings{settings}.controls(Action::retry, Device::pad) == Controls{"Pad Y"});
}

TEST_CASE("a key's name in the settings may be in any letter case", "[bindings]") {
  CHECK(Bindings{{.keys = {{"retry", {"left SHIFT"}}}}}.triggers("Left Shift", Action::retry));
}

TEST_CASE_METHOD(Hands, "a hint names the player's own controls", "[bindings]") {
  bindings.rebind(Action::jump, "K");
  const std::string_view hint = "{aim}, {launch}, {rewind} or {what}";
  CHECK(bindings.expand(hint, Device::keyboard) == "Left / Right, K, X or {what}");
  CHECK(bindings.expand(hint, Device::pad) == "Stick, Pad A, Pad X or {what}");
  CHECK(bindings.controls(Action::jump, Device::keyboard) == Controls{"K", "Space", "Up"});
  bindings.rebind(Action::down, "J");
  CHECK(bindings.expand("{up} / {down}", Device::keyboard) == "Up / J");
  CHECK(bindings.expand("{up} / {down}", Device::pad) == "D-pad up / D-pad down");
}

TEST_CASE("every button of the simulation has an action, with a key and a pad button",
          "[bindings]") {
  for (const Button& button : kButtons) {
    INFO("add an Action named '" << button.word << "' in src/game/input");
    const std::optional<Action> action = actionOf(button);
    REQUIRE(action);
    CHECK_FALSE(Bindings{}.controls(*action, Device::keyboard).empty());
    CHECK_FALSE(Bindings{}.controls(*action, Device::pad).empty());
  }
}

TEST_CASE("a default control gives way to what the player chose", "[bindings]") {
  const Bindings bindings{{.keys = {{"jump", {"C"}}}, .pad = {{"retry", {"Pad RB"}}}}};
  CHECK(bindings.triggers("C", Action::jump));
  CHECK_FALSE(bindings.triggers("C", Action::pounce));
  CHECK_FALSE(bindings.triggers("Pad RB", Action::pounce));
  CHECK(bindings.triggers("Left Shift", Action::pounce));
}
