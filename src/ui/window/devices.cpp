#include "ui/window/devices.hpp"

#include "ui/window/sfml_compat.hpp"

#include <SFML/Window/Clipboard.hpp>

#include <utility>

namespace pcat::ui {
namespace {

using Key = sf::Keyboard::Key;

/// `game::Control` lists the keys in SFML's order.
constexpr game::Control controlOf(Key key) { return static_cast<game::Control>(key); }

static_assert(controlOf(Key::A) == game::Control::a &&
              controlOf(Key::Escape) == game::Control::escape &&
              controlOf(Key::Down) == game::Control::down &&
              controlOf(Key::Pause) == game::Control::pause);

/// Which way along its axis a D-pad reports "down".
#if defined(SFML_SYSTEM_WINDOWS) || defined(SFML_SYSTEM_MACOS)
constexpr float kDpadDown = -1;
#else
constexpr float kDpadDown = 1;
#endif

std::string inUtf8(const sf::String& text) {
  const auto bytes = text.toUtf8();
  return {bytes.begin(), bytes.end()};
}

} // namespace

Devices::Devices(Window& window, Shell& shell) : window_(window), shell_(shell) {
  Clipboard& clipboard = shell.state().clipboard;
  clipboard.read = [] { return inUtf8(sf::Clipboard::getString()); };
  clipboard.write = [](const std::string& text) {
    sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
  };
}

bool Devices::poll() {
  compat::pollEvents(window_.surface(), *this);
  // X11 reports a loss and a gain together as a window opens. Only how things end up counts.
  shell_.setFocused(focused_);
  shell_.resize(window_.size());
  return std::exchange(eventful_, false);
}

void Devices::releaseKeysThatAreUp() {
  shell_.releaseIf([](game::Control control) {
    return game::deviceOf(control) == game::Device::keyboard &&
           !sf::Keyboard::isKeyPressed(static_cast<Key>(control));
  });
}

void Devices::closed() {
  eventful_ = true;
  shell_.quit();
}

void Devices::resized() { eventful_ = true; }

void Devices::focus(bool gained) {
  eventful_ = true;
  focused_ = gained;
  if (gained) {
    shell_.setFocused(true);
    releaseKeysThatAreUp();
  }
}

void Devices::key(Key code, bool down) {
  if (code == Key::Unknown)
    return;
  if (down && !focused_)
    focus(true);
  send({{controlOf(code), down}});
}

/// Backspace, Enter and Ctrl with a letter type control characters, which are no text.
void Devices::typed(char32_t character) {
  if (character < U' ' || character == U'\x7f')
    return;
  std::string bytes;
  sf::Utf8::encode(character, std::back_inserter(bytes));
  eventful_ = true;
  shell_.type(bytes);
}

void Devices::mouseMoved(sf::Vector2i at) { send(Pointer::Kind::moved, at); }

void Devices::mouseButton(sf::Mouse::Button button, sf::Vector2i at, bool down) {
  if (down && !focused_)
    focus(true);
  if (button == sf::Mouse::Button::Left)
    send(down ? Pointer::Kind::pressed : Pointer::Kind::released, at);
  else if (button == sf::Mouse::Button::Right)
    send(down ? Pointer::Kind::back : Pointer::Kind::otherReleased, at);
  else if (button == sf::Mouse::Button::Middle)
    send(down ? Pointer::Kind::middlePressed : Pointer::Kind::otherReleased, at);
}

void Devices::wheel(sf::Mouse::Wheel which, float delta, sf::Vector2i at) {
  using enum Pointer::Kind;
  const bool sideways = which == compat::kHorizontalWheel;
  float& turned = wheelsTurned_[sideways ? 1 : 0];
  turned += delta;
  while (std::abs(turned) >= 1) {
    send(turned > 0 ? (sideways ? wheelLeft : wheelUp) : (sideways ? wheelRight : wheelDown), at);
    turned -= std::copysign(1.0F, turned);
  }
}

void Devices::padButton(unsigned pad, unsigned button, bool down) {
  send(shell_.pads().button(static_cast<int>(pad), static_cast<int>(button), down));
}

void Devices::padAxis(unsigned pad, sf::Joystick::Axis axis, float position) {
  const float sign = axis == sf::Joystick::Axis::PovY ? kDpadDown : 1;
  send(shell_.pads().axis(static_cast<int>(pad), static_cast<game::Axis>(axis),
                          sign * position / 100));
}

void Devices::padPlugged(unsigned pad, bool plugged) {
  send(shell_.pads().unplug(static_cast<int>(pad)));
  shell_.padPlugged(plugged);
}

void Devices::send(const std::vector<game::Change>& changes) {
  for (const game::Change& change : changes) {
    eventful_ = true;
    window_.showCursor(shell_.top().keepsCursor() &&
                       game::deviceOf(change.control) == game::Device::keyboard);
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
