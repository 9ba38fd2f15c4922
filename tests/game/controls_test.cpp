#include "game/input/latch.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::game;

namespace {

using ControlChanges = std::vector<Change>;
using Controls = std::vector<Control>;

/// A latch behind the default bindings.
struct Hands {
  void feed(const ControlChanges& changes) {
    for (const Change& change : changes)
      latch.feed(change, bindings);
  }
  void tap(Control control) { feed({{control, true}, {control, false}}); }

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
  tap(GENERATE(Control::space, Control::z, Control::w, Control::up, Control::padA));
  CHECK(next(Action::jump, 3) == "P..");
}

TEST_CASE_METHOD(Hands, "two taps between two ticks both count", "[latch]") {
  tap(Control::space);
  tap(Control::space);
  CHECK(next(Action::jump, 5) == "P.P..");
}

TEST_CASE_METHOD(Hands, "letting go and pressing again between two ticks is a new press",
                 "[latch]") {
  feed({{Control::space, true}});
  CHECK(next(Action::jump, 2) == "Ph");
  feed({{Control::space, false}, {Control::space, true}});
  CHECK(next(Action::jump, 3) == ".Ph");
}

TEST_CASE_METHOD(Hands, "an action is held until the last of its keys is up", "[latch]") {
  feed({{Control::left, true}});
  next(Action::left, 1);
  feed({{Control::a, true}, {Control::left, false}});
  CHECK(next(Action::left, 4).ends_with("hh"));
  feed({{Control::a, false}});
  CHECK(next(Action::left, 1) == ".");
}

TEST_CASE_METHOD(Hands, "a key whose release went unseen is let go, and no other", "[latch]") {
  feed({{Control::right, true}, {Control::space, true}});
  latch.take();
  latch.releaseIf([](Control control) { return control == Control::right; });
  const Buttons buttons = latch.take();
  CHECK_FALSE(buttons.held(Action::right));
  CHECK(buttons.held(Action::jump));
}

TEST_CASE_METHOD(Hands, "of what goes down in a menu a direction counts, and a jump does not",
                 "[latch]") {
  for (const Control control : {Control::right, Control::space, Control::c, Control::r})
    latch.feedInMenu({control, true}, bindings);
  const Buttons buttons = latch.take();
  for (const Action action : allActions())
    CHECK(buttons.held(action) == (action == Action::right));
  CHECK_FALSE(buttons.pressed(Action::right));
}

TEST_CASE_METHOD(Hands, "a press that no tick has taken outlasts a menu, but not a restart",
                 "[latch]") {
  feed({{Control::space, true}});
  latch.feedInMenu({Control::z, true}, bindings);
  CHECK(next(Action::jump, 3) == "Phh");
  tap(Control::w);
  latch.forgetPresses();
  CHECK(next(Action::jump, 2) == "..");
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
  CHECK(pads.axis(0, Axis::stickX, -0.31F) == ControlChanges{{Control::stickLeft, true}});
  CHECK(pads.axis(0, Axis::stickX, -0.29F).empty());
  CHECK(pads.axis(0, Axis::stickX, 1) ==
        ControlChanges{{Control::stickLeft, false}, {Control::stickRight, true}});
}

TEST_CASE_METHOD(Hands, "running with the stick a little low does not press down", "[pads]") {
  CHECK(pads.axis(0, Axis::stickY, 0.45F).empty());
  CHECK(pads.axis(0, Axis::stickY, 0.9F) == ControlChanges{{Control::stickDown, true}});
}

TEST_CASE_METHOD(Hands, "a trigger at rest is no press", "[pads]") {
  CHECK(pads.axis(0, Axis::z, -1).empty());
  CHECK(pads.axis(0, Axis::z, 1).back() == Change{Control::zPlus, true});
}

TEST_CASE_METHOD(Hands, "any pad plays, and unplugging it lets go of what it held", "[pads]") {
  feed(pads.axis(3, Axis::dpadX, 1));
  feed(pads.button(3, Control::padA, true));
  CHECK(next(Action::right, 2) == "Ph");
  feed(pads.unplug(3));
  CHECK(next(Action::right, 1) == ".");
  CHECK(next(Action::jump, 1) == ".");
}

TEST_CASE_METHOD(Hands, "a rebound control leaves its old action and spares the other device",
                 "[bindings]") {
  CHECK(bindings.rebind(Action::rewind, Control::padA) == std::vector{Action::jump});
  CHECK(bindings.controls(Action::rewind, Device::pad) == Controls{Control::padA});
  CHECK(bindings.controls(Action::jump, Device::pad) == Controls{Control::padB});
  CHECK(bindings.triggers(Control::x, Action::rewind));
}

TEST_CASE_METHOD(Hands, "the arrows, Space and Escape always keep their meaning", "[bindings]") {
  const Control fixed = GENERATE(Control::left, Control::right, Control::up, Control::down,
                                 Control::space, Control::escape);
  CHECK(bindings.rebind(Action::retry, fixed).empty());
  CHECK_FALSE(bindings.triggers(fixed, Action::retry));
  bindings.rebind(Action::jump, Control::k);
  bindings.rebind(Action::left, Control::q);
  CHECK(bindings.triggers(Control::space, Action::jump));
  CHECK(bindings.triggers(Control::up, Action::jump));
  CHECK(bindings.triggers(Control::left, Action::left));
  CHECK_FALSE(bindings.triggers(Control::a, Action::left));
}

TEST_CASE_METHOD(Hands, "only what was rebound is saved, and it comes back", "[bindings]") {
  bindings.rebind(Action::retry, Control::t);
  formats::Settings settings;
  bindings.store(settings);
  CHECK(settings.keys == formats::BindingNames{{"retry", {"T"}}});
  CHECK(settings.pad.empty());
  CHECK(Bindings{settings}.controls(Action::retry, Device::keyboard) == Controls{Control::t});
  CHECK(Bindings{settings}.controls(Action::retry, Device::pad) == Controls{Control::padY});
}

TEST_CASE("a key's name in the settings may be in any letter case", "[bindings]") {
  CHECK(
      Bindings{{.keys = {{"retry", {"left SHIFT"}}}}}.triggers(Control::leftShift, Action::retry));
}

TEST_CASE_METHOD(Hands, "a hint names the player's own controls", "[bindings]") {
  bindings.rebind(Action::jump, Control::k);
  const std::string_view hint = "{aim}, {launch}, {rewind} or {what}";
  CHECK(bindings.expand(hint, Device::keyboard) == "Left / Right, K, X or {what}");
  CHECK(bindings.expand(hint, Device::pad) == "Stick, Pad A, Pad X or {what}");
  CHECK(bindings.controls(Action::jump, Device::keyboard) ==
        Controls{Control::k, Control::space, Control::up});
  bindings.rebind(Action::down, Control::j);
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
  CHECK(bindings.triggers(Control::c, Action::jump));
  CHECK_FALSE(bindings.triggers(Control::c, Action::pounce));
  CHECK_FALSE(bindings.triggers(Control::padRb, Action::pounce));
  CHECK(bindings.triggers(Control::leftShift, Action::pounce));
}
