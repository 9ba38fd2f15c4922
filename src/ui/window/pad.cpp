#include "ui/window/pad.hpp"

#include <array>

namespace pcat::ui {
namespace {

using game::Axis;
using game::Change;
using game::Control;
using game::controlAfter;
using game::PadFamily;

constexpr Uint16 kEightBitDoVendor = 0x2dc8;
constexpr Uint16 kNintendoVendor = 0x057e;
constexpr Uint16 kValveVendor = 0x28de;
constexpr Uint16 kSteamDeckProduct = 0x1205;

/// In the order of `SDL_GameControllerButton`. Those after these, such as paddles, get a number.
constexpr std::array kButtons{
    Control::padA,  Control::padB,     Control::padX,     Control::padY,     Control::padBack,
    Control::pad8,  Control::padStart, Control::padLs,    Control::padRs,    Control::padLb,
    Control::padRb, Control::dpadUp,   Control::dpadDown, Control::dpadLeft, Control::dpadRight};

/// In the order of `SDL_GameControllerAxis`.
constexpr std::array kAxes{Axis::stickX, Axis::stickY, Axis::u, Axis::v, Axis::z, Axis::r};

/// Those of a pad that SDL does not know, in the order that is usual.
constexpr std::array kNumberedAxes{Axis::stickX, Axis::stickY, Axis::z, Axis::u, Axis::v, Axis::r};

/// As Linux numbers a PlayStation pad's buttons.
constexpr std::array kPlayStationButtons{
    Control::padA,  Control::padB,  Control::padY,  Control::padX,    Control::padLb,
    Control::padRb, Control::zPlus, Control::rPlus, Control::padBack, Control::padStart,
    Control::pad8,  Control::padLs, Control::padRs};

Control controlOf(int button) {
  const int named = static_cast<int>(kButtons.size());
  return button < named ? kButtons[button] : controlAfter(Control::padRs, button - named + 1);
}

float shareOf(Sint16 position) { return static_cast<float>(position) / SDL_JOYSTICK_AXIS_MAX; }

std::vector<Change> knownChangesOf(const SDL_Event& event, game::Pads& pads) {
  if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP)
    return pads.button(event.cbutton.which, controlOf(event.cbutton.button),
                       event.cbutton.state == SDL_PRESSED);
  if (event.type == SDL_CONTROLLERAXISMOTION)
    return pads.axis(event.caxis.which, kAxes.at(event.caxis.axis), shareOf(event.caxis.value));
  return {};
}

std::vector<Change> hatChangesOf(const SDL_JoyHatEvent& hat, game::Pads& pads) {
  const auto points = [&hat](int way) { return (hat.value & way) != 0 ? 1.0F : 0.0F; };
  std::vector<Change> changes =
      pads.axis(hat.which, Axis::dpadX, points(SDL_HAT_RIGHT) - points(SDL_HAT_LEFT));
  for (const Change& change :
       pads.axis(hat.which, Axis::dpadY, points(SDL_HAT_DOWN) - points(SDL_HAT_UP)))
    changes.push_back(change);
  return changes;
}

std::vector<Change> numberedChangesOf(const SDL_Event& event, game::Pads& pads) {
  constexpr int kMostButtons = 32;
  if ((event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) &&
      event.jbutton.button < kMostButtons)
    return pads.button(event.jbutton.which, controlAfter(Control::padA, event.jbutton.button),
                       event.jbutton.state == SDL_PRESSED);
  if (event.type == SDL_JOYAXISMOTION && event.jaxis.axis < kNumberedAxes.size())
    return pads.axis(event.jaxis.which, kNumberedAxes[event.jaxis.axis],
                     shareOf(event.jaxis.value));
  if (event.type == SDL_JOYHATMOTION)
    return hatChangesOf(event.jhat, pads);
  return {};
}

/// SDL talks to some pads itself, and then numbers their buttons in a way of its own. It marks
/// that with a letter in the pad's id: "h" for HID, or "r" for Windows' raw input.
bool renumbered(SDL_Joystick* joystick) {
  const Uint8 driver = SDL_JoystickGetGUID(joystick).data[14];
  return driver == 'h' || driver == 'r';
}

} // namespace

Pad::Pad(int index)
    : joystick_(SDL_JoystickOpen(index)), controller_(SDL_GameControllerOpen(index)) {}

Pad::~Pad() {
  SDL_GameControllerClose(controller_);
  SDL_JoystickClose(joystick_);
}

std::vector<Change> Pad::changesOf(const SDL_Event& event, game::Pads& pads) const {
  // A known pad reports everything twice, once as a joystick.
  return controller_ != nullptr ? knownChangesOf(event, pads) : numberedChangesOf(event, pads);
}

PadFamily Pad::family() const {
  if (controller_ == nullptr)
    return PadFamily::unknown;
  const Uint16 vendor = SDL_JoystickGetVendor(joystick_);
  const SDL_GameControllerType type = SDL_GameControllerGetType(controller_);
  if (vendor == kValveVendor && SDL_JoystickGetProduct(joystick_) == kSteamDeckProduct)
    return PadFamily::steamDeck;
  if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
      type == SDL_CONTROLLER_TYPE_PS5)
    return PadFamily::playStation;
  if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO || vendor == kNintendoVendor)
    return PadFamily::nintendo;
  if (vendor == kEightBitDoVendor && type != SDL_CONTROLLER_TYPE_XBOX360 &&
      type != SDL_CONTROLLER_TYPE_XBOXONE)
    return PadFamily::eightBitDo;
  return PadFamily::xbox;
}

std::map<int, Control> Pad::buttonsByNumber() const {
  std::map<int, Control> buttons;
  if (controller_ == nullptr)
    return buttons;
  if (renumbered(joystick_)) {
    if (family() == PadFamily::playStation)
      for (const Control control : kPlayStationButtons)
        buttons.emplace(static_cast<int>(buttons.size()), control);
    return buttons;
  }
  const auto note = [&buttons](const SDL_GameControllerButtonBind& bind, Control control) {
    if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON)
      buttons[bind.value.button] = control;
  };
  // Its triggers are buttons as well as axes, which SDL leaves out.
  if (family() == PadFamily::playStation)
    buttons = {{6, Control::zPlus}, {7, Control::rPlus}};
  for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button)
    note(SDL_GameControllerGetBindForButton(controller_,
                                            static_cast<SDL_GameControllerButton>(button)),
         controlOf(button));
  note(SDL_GameControllerGetBindForAxis(controller_, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
       Control::zPlus);
  note(SDL_GameControllerGetBindForAxis(controller_, SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
       Control::rPlus);
  return buttons;
}

void Pad::shake(game::Rumble rumble) const {
  const auto speed = static_cast<Uint16>(SDL_MAX_UINT16 * rumble.strength / 100);
  SDL_JoystickRumble(joystick_, speed, speed, rumble.milliseconds);
}

} // namespace pcat::ui
