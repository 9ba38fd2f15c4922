#include "ui/window/keyboard.hpp"

#include "ui/window/sfml_compat.hpp"

namespace pcat::ui::places {

using Control = game::Control;

#if PCAT_SCANCODES

namespace {

using Scancode = sf::Keyboard::Scancode;

const std::map<Control, Scancode>& scancodes() {
  static const auto all = [] {
    std::map<Control, Scancode> keys{
        {Control::digit0, Scancode::Num0},           {Control::leftBracket, Scancode::LBracket},
        {Control::rightBracket, Scancode::RBracket}, {Control::semicolon, Scancode::Semicolon},
        {Control::comma, Scancode::Comma},           {Control::period, Scancode::Period},
        {Control::apostrophe, Scancode::Apostrophe}, {Control::slash, Scancode::Slash},
        {Control::backslash, Scancode::Backslash},   {Control::grave, Scancode::Grave},
        {Control::equals, Scancode::Equal},          {Control::minus, Scancode::Hyphen}};
    const auto addRun = [&keys](Control first, Scancode firstCode, int count) {
      for (int index = 0; index < count; ++index)
        keys[controlAfter(first, index)] =
            static_cast<Scancode>(static_cast<int>(firstCode) + index);
    };
    addRun(Control::a, Scancode::A, 26);
    addRun(Control::digit1, Scancode::Num1, 9);
    return keys;
  }();
  return all;
}

} // namespace

void watch(sf::WindowHandle) {}

std::optional<game::Change> changeOf(const KeyEvent& event) {
  for (const auto& [key, scancode] : scancodes())
    if (static_cast<int>(scancode) == event.scancode)
      return game::Change{key, event.down};
  return std::nullopt;
}

bool isDown(Control key) { return sf::Keyboard::isKeyPressed(scancodes().at(key)); }

game::Layout layout() {
  game::Layout layout;
  for (const auto& [key, scancode] : scancodes())
    if (const sf::String typed = sf::Keyboard::getDescription(scancode); typed.getSize() == 1)
      layout[key] = typed[0];
  return layout;
}

#elif !defined(PCAT_X11)

// SFML 2.5 tells only the letter. Windows gives a Latin one under every layout.

void watch(sf::WindowHandle) {}

std::optional<game::Change> changeOf(const KeyEvent& event) {
  if (!game::isCharacterKey(controlOf(event.meaning)))
    return std::nullopt;
  return game::Change{controlOf(event.meaning), event.down};
}

bool isDown(Control key) { return sf::Keyboard::isKeyPressed(keyOf(key)); }

game::Layout layout() { return {}; }

#endif

} // namespace pcat::ui::places
