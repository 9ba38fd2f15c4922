#include "ui/window/devices.hpp"

#include "ui/window/sfml_compat.hpp"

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

} // namespace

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

void Devices::closed() { shell_.quit(); }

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

void Devices::mouseMoved(sf::Vector2i at) { send(Pointer::Kind::moved, at); }

void Devices::mouseButton(sf::Mouse::Button button, sf::Vector2i at, bool down) {
  if (down && !focused_)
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
