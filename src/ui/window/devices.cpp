#include "ui/window/devices.hpp"

#include "game/input/old_bindings.hpp"
#include "ui/window/sfml_compat.hpp"

#include <SFML/Window/Clipboard.hpp>

#include <utility>

namespace pcat::ui {
namespace {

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
  readLayout();
}

bool Devices::poll() {
  compat::pollEvents(window_.events(), *this);
  // X11 reports a loss and a gain together as a window opens. Only how things end up counts.
  shell_.setFocused(focused_);
  shell_.resize(window_.size());

  // Looking for pads takes a moment, so it waits until the first picture is up.
  if (!pads_)
    pads_.emplace(shell_);
  if (pads_->poll()) {
    eventful_ = true;
    window_.showCursor(false);
  }
  return std::exchange(eventful_, false);
}

void Devices::releaseKeysThatAreUp() {
  shell_.releaseIf([](game::Control control) {
    if (game::isCharacterKey(control))
      return !places::isDown(control);
    return game::deviceOf(control) == game::Device::keyboard &&
           !sf::Keyboard::isKeyPressed(keyOf(control));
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
    readLayout();
  }
}

void Devices::key(const KeyEvent& event) {
  if (const auto place = places::changeOf(event))
    send(*place);
  const game::Control meaning = controlOf(event.meaning);
  if (event.meaning != sf::Keyboard::Key::Unknown && !game::isCharacterKey(meaning))
    send({meaning, event.down});
  if (!event.down)
    readLayout();
}

/// Nothing tells of a new layout. But it is chosen with keys, or in another window.
void Devices::readLayout() {
  game::setLayout(places::layout());
  GameState& state = shell_.state();
  if (game::migrateKeys(state.preferences.settings))
    state.controls.bindings = game::Bindings{state.preferences.settings};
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

void Devices::send(const game::Change& key) {
  if (key.down && !focused_)
    focus(true);
  eventful_ = true;
  window_.showCursor(shell_.top().keepsCursor());
  shell_.feed(key);
}

void Devices::send(Pointer::Kind kind, sf::Vector2i at) {
  eventful_ = eventful_ || shell_.focused();
  window_.showCursor(true);
  const Point pixel{static_cast<double>(at.x), static_cast<double>(at.y)};
  shell_.feed(Pointer{kind, pixel / unitOf(window_.size())});
}

} // namespace pcat::ui
