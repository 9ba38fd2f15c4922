#include "ui/window/devices.hpp"

#include "ui/sfml_compat.hpp"

#include <utility>

namespace pcat::ui {
namespace {

using Key = sf::Keyboard::Key;

/// From Escape to Down, in SFML's order.
constexpr std::array kNamedKeys{
    "Esc",         "Left Ctrl", "Left Shift",   "Left Alt",   "Left System",  "Right Ctrl",
    "Right Shift", "Right Alt", "Right System", "Menu",       "Left Bracket", "Right Bracket",
    "Semicolon",   "Comma",     "Period",       "Apostrophe", "Slash",        "Backslash",
    "Grave",       "Equals",    "Minus",        "Space",      "Enter",        "Backspace",
    "Tab",         "Page Up",   "Page Down",    "End",        "Home",         "Insert",
    "Delete",      "Keypad +",  "Keypad -",     "Keypad *",   "Keypad /",     "Left",
    "Right",       "Up",        "Down"};

constexpr int distance(Key from, Key to) { return static_cast<int>(to) - static_cast<int>(from); }

static_assert(distance(Key::Escape, Key::Down) + 1 == kNamedKeys.size());

/// The key must be a known one.
game::Control nameOf(Key key) {
  if (key <= Key::Z)
    return {static_cast<char>('A' + distance(Key::A, key))};
  if (key <= Key::Num9)
    return std::to_string(distance(Key::Num0, key));
  if (key <= Key::Down)
    return kNamedKeys[distance(Key::Escape, key)];
  if (key <= Key::Numpad9)
    return "Keypad " + std::to_string(distance(Key::Numpad0, key));
  return key <= Key::F15 ? "F" + std::to_string(distance(Key::F1, key) + 1) : "Pause";
}

/// Which way along its axis a D-pad reports "down".
#if defined(SFML_SYSTEM_WINDOWS) || defined(SFML_SYSTEM_MACOS)
constexpr float kDpadDown = -1;
#else
constexpr float kDpadDown = 1;
#endif

} // namespace

bool Devices::poll() {
  compat::pollEvents(window_.surface(), *this);
  // X11 reports a loss and a gain together as a window opens. Only how things end up counts.
  shell_.setFocused(focused_);
  return std::exchange(eventful_, false);
}

void Devices::closed() { shell_.quitting = true; }

void Devices::resized() { eventful_ = true; }

void Devices::focus(bool gained) {
  eventful_ = true;
  focused_ = gained;
  if (gained)
    shell_.setFocused(true);
  else
    shell_.latch.releaseAll();
}

void Devices::key(Key code, bool down) {
  if (code == Key::Unknown)
    return;
  if (down)
    focus(true);
  send({{nameOf(code), down}});
}

void Devices::mouseMoved(sf::Vector2i at) { send(Pointer::Kind::moved, at); }

void Devices::mouseButton(sf::Mouse::Button button, sf::Vector2i at, bool down) {
  if (down)
    focus(true);
  if (button == sf::Mouse::Button::Left)
    send(down ? Pointer::Kind::pressed : Pointer::Kind::released, at);
  else if (button == sf::Mouse::Button::Right && down)
    send(Pointer::Kind::back, at);
}

void Devices::wheel(sf::Mouse::Wheel which, float delta, sf::Vector2i at) {
  if (which != compat::kHorizontalWheel)
    wheelTurned_ += delta;
  while (std::abs(wheelTurned_) >= 1) {
    send(wheelTurned_ > 0 ? Pointer::Kind::wheelUp : Pointer::Kind::wheelDown, at);
    wheelTurned_ -= std::copysign(1.0F, wheelTurned_);
  }
}

void Devices::padButton(unsigned pad, unsigned button, bool down) {
  send(shell_.pads.button(static_cast<int>(pad), static_cast<int>(button), down));
}

void Devices::padAxis(unsigned pad, sf::Joystick::Axis axis, float position) {
  const float sign = axis == sf::Joystick::Axis::PovY ? kDpadDown : 1;
  send(shell_.pads.axis(static_cast<int>(pad), static_cast<game::Axis>(axis),
                        sign * position / 100));
}

void Devices::padPlugged(unsigned pad, bool plugged) {
  send(shell_.pads.unplug(static_cast<int>(pad)));
  shell_.toasts.tell(plugged ? "Pad connected" : "Pad disconnected");
  if (!plugged && shell_.onPad())
    shell_.interrupt();
}

void Devices::send(const std::vector<game::Change>& changes) {
  for (const game::Change& change : changes) {
    eventful_ = true;
    window_.showCursor(false);
    shell_.feed(change);
  }
}

void Devices::send(Pointer::Kind kind, sf::Vector2i at) {
  eventful_ = eventful_ || shell_.focused();
  window_.showCursor(true);
  const Point pixel{static_cast<double>(at.x), static_cast<double>(at.y)};
  shell_.feed(Pointer{kind, pixel / unitOf(window_.size())});
}

} // namespace pcat::ui
