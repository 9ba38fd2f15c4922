// Pads, from SDL's virtual joysticks to the cat.

#include "game.hpp"
#include "ui/window/pad.hpp"
#include "ui/window/pad_reader.hpp"

#include <fstream>

#if defined(__linux__) && SDL_VERSION_ATLEAST(2, 24, 0)

using namespace pcat;
using namespace pcat::test;
using game::Action;
using game::Control;

namespace {

/// A real pad: its ids, and the numbers that Linux gives two of its buttons.
struct Model {
  Uint16 vendor;
  Uint16 product;
  const char* guid; ///< Under which SDL has its layout, if it has.
  int jump;
  int start;
};

constexpr Model kXbox{0x045e, 0x028e, "030000005e0400008e02000014010000", 0, 7};
constexpr Model kDualShock{0x054c, 0x09cc, "030000004c050000cc09000011810000", 0, 9};
constexpr Model kSwitchPro{0x057e, 0x2009, "030000007e0500000920000011810000", 1, 10};
constexpr Model kEightBitDo{0x2dc8, 0x6001, "03000000c82d00000160000011010000", 0, 11};
constexpr Model kSteamDeck{0x28de, 0x1205, nullptr, 3, 12};
constexpr Model kHomeMade{0x1234, 0x5678, nullptr, 0, 7};

std::string guidOf(SDL_Joystick* pad) {
  std::array<char, 33> text{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), text.data(), text.size());
  return text.data();
}

/// The mapping that SDL has for the real pad, without its id.
std::string layoutOf(const Model& model) {
  char* mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(model.guid));
  REQUIRE(mapping != nullptr);
  const std::string line = mapping;
  SDL_free(mapping);
  return line.substr(line.find(','));
}

struct Couch : Game {
  Couch() = default;
  Couch(const Couch&) = delete;
  Couch& operator=(const Couch&) = delete;
  ~Couch() { game::setPadFamily(game::PadFamily::xbox); }

  SDL_Joystick* plug(const Model& model, const std::string& layout = "") {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .naxes = 6,
                                              .nbuttons = 20,
                                              .nhats = 1,
                                              .vendor_id = model.vendor,
                                              .product_id = model.product,
                                              .userdata = &shakes,
                                              .Rumble = [](void* count, Uint16 low, Uint16) {
                                                *static_cast<int*>(count) += low > 0 ? 1 : 0;
                                                return 0;
                                              }};
    SDL_Joystick* pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    REQUIRE(pad != nullptr);
    if (const std::string known = model.guid != nullptr ? layoutOf(model) : layout; !known.empty())
      REQUIRE(SDL_GameControllerAddMapping((guidOf(pad) + known).c_str()) >= 0);
    run(1);
    return pad;
  }

  void unplug(SDL_Joystick* pad) {
    for (int index = SDL_NumJoysticks() - 1; index >= 0; --index)
      if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad))
        SDL_JoystickDetachVirtual(index);
    run(1);
  }

  void run(int count) {
    for (; count > 0; --count) {
      reader->poll();
      frames(1);
    }
  }

  void set(SDL_Joystick* pad, int button, bool down) {
    SDL_JoystickSetVirtualButton(pad, button, down ? SDL_PRESSED : SDL_RELEASED);
    run(1);
  }

  void click(SDL_Joystick* pad, int button) {
    set(pad, button, true);
    set(pad, button, false);
  }

  const Cat& cat() const { return playing.session().run().world().cat; }
  bool paused() const { return screen() == "Paused"; }

  int shakes = 0;
  std::optional<ui::PadReader> reader{shell};
  ui::Play& playing =
      play("..........\n..........\n..........\n..........\n.@...^^..G\n##########");
};

} // namespace

TEST_CASE_METHOD(Couch, "each make of pad walks, jumps and pauses, under its own names", "[pads]") {
  const auto [model, names] =
      GENERATE(table<Model, std::string>({{kXbox, "Pad A, Pad RB, Pad Start"},
                                          {kDualShock, "✕, R1, Options"},
                                          {kSwitchPro, "A, R, +"},
                                          {kEightBitDo, "A, R, Start"},
                                          {kSteamDeck, "A, R1, Menu"}}));
  // SDL makes a Steam Deck's layout from what Linux says of it, which a virtual one cannot say.
  SDL_Joystick* pad = plug(model, ",Steam Deck,a:b3,start:b12,leftx:a0,lefty:a1,");
  const Fixed start = cat().position.x;
  SDL_JoystickSetVirtualAxis(pad, 0, SDL_JOYSTICK_AXIS_MAX);
  run(3);
  CHECK(cat().position.x > start);
  set(pad, model.jump, true);
  run(1);
  CHECK(cat().velocity.y < 0);
  CHECK(state.controls.expand("{jump}, {pounce}, {pause}") == names);
  click(pad, model.start);
  CHECK(paused());
}

TEST_CASE_METHOD(Couch, "one pad's release does not let go of another's button", "[pads]") {
  SDL_Joystick* first = plug(kXbox);
  SDL_Joystick* second = plug(kSwitchPro);
  set(first, kXbox.jump, true);
  click(second, kSwitchPro.jump);
  CHECK(state.latch.take().held(Action::jump));
  unplug(second); // It was never the one in use.
  CHECK_FALSE(paused());
  CHECK(state.latch.take().held(Action::jump));
  set(first, kXbox.jump, false);
  CHECK_FALSE(state.latch.take().held(Action::jump));
}

TEST_CASE_METHOD(Couch, "unplugging in mid-jump pauses, and leaves nothing held", "[pads]") {
  SDL_Joystick* pad = plug(kDualShock);
  SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_RIGHT);
  set(pad, kDualShock.jump, true);
  run(2);
  REQUIRE(state.controls.holds(Control::dpadRight));
  unplug(pad);
  run(40);
  CHECK(paused());
  CHECK_FALSE(cat().grounded);
  CHECK(state.controls.held.empty());

  click(plug(kDualShock), kDualShock.jump);
  CHECK_FALSE(paused());
}

TEST_CASE_METHOD(Couch, "the pad shakes when the cat is hurt, unless that is off", "[pads]") {
  settings.rumble = GENERATE(true, false);
  SDL_JoystickSetVirtualHat(plug(kXbox), 0, SDL_HAT_RIGHT);
  run(40);
  CHECK((shakes > 0) == settings.rumble);
}

TEST_CASE_METHOD(Couch, "an unknown pad is bound from the options", "[pads]") {
  SDL_Joystick* pad = plug(kHomeMade);
  open(ui::Page::padControls);
  for (int row = 0; row < 3; ++row)
    for (const int way : {SDL_HAT_DOWN, SDL_HAT_CENTERED}) {
      SDL_JoystickSetVirtualHat(pad, 0, static_cast<Uint8>(way));
      run(1);
    }
  click(pad, 0);
  click(pad, 17);
  CHECK(settings.pad == formats::BindingNames{{"jump", {"Pad 17"}}});
  CHECK(state.controls.expand("{jump}, {pause}") == "Pad 17, Pad 7");
}

TEST_CASE_METHOD(Couch, "the player's gamecontrollerdb.txt gives a pad its layout", "[pads]") {
  const std::string guid = guidOf(plug(kHomeMade));
  create_directories(state.saves.folders().config);
  std::ofstream{state.saves.folders().config / "gamecontrollerdb.txt"}
      << "\xEF\xBB\xBF" << guid << ",Mine,start:b15"
      << GENERATE("", ",platform:Linux", ",platform:Linux,") << "\r\n\r\n# Elsewhere\r\n"
      << guid << ",Mine,start:b2,platform:Windows,\r\n";
  reader.emplace(shell);
  click(plug(kHomeMade), 15);
  CHECK(paused());
}

TEST_CASE_METHOD(Couch, "the buttons that were bound in pcat 0.1 do what they did", "[pads]") {
  settings = formats::parseSettings("format = 1\n[pad]\n\"jump\" = [\"Pad X\"]\n"
                                    "\"pause\" = [\"Pad 9\"]\n\"pounce\" = [\"Pad Z+\"]\n"
                                    "retry = [\"Circle\"]\n",
                                    "settings.toml");
  state.controls.bindings = game::Bindings{settings};
  CHECK(state.controls.bindings.problems().empty());
  const auto [model, names] =
      GENERATE(table<Model, std::string>({{kXbox, "Pad X, Pad LS, Pad LT, Pad B"},
                                          {kDualShock, "△, Options, L2, ○"},
                                          {kHomeMade, "Pad 2, Pad 9, Pad Z+, Pad 1"}}));
  SDL_Joystick* pad = plug(model);
  set(pad, 2, true);
  run(1);
  CHECK(cat().velocity.y < 0);
  click(pad, 9);
  CHECK(paused());
  CHECK(state.controls.expand("{jump}, {pause}, {pounce}, {retry}") == names);

  // It happens once.
  run(20);
  CHECK_FALSE(onDisk().settings().padByNumber);
  CHECK(onDisk().settings().pad == settings.pad);
}

#endif
