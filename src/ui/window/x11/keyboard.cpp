// SFML 2.5 tells only what a key types, and nothing at all for a Cyrillic letter. But X sends a
// window's key events to everyone who asks, so the game reads its own copy of each for the place.

#include "ui/window/keyboard.hpp"

#include "ui/window/sfml_compat.hpp"

#if defined(PCAT_X11) && !PCAT_SCANCODES

#include "ui/window/x11/connection.hpp"

#include <X11/XKBlib.h>
#include <fmt/core.h>
#include <xkbcommon/xkbcommon.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace pcat::ui::places {
namespace {

using game::Control;
using x11::connection;

/// XKB names a key by its row and column: "AD02" is the second of the top row of letters.
std::map<std::string, Control> keysByName() {
  using enum Control;
  const std::map<char, std::vector<Control>> rows{
      {'E',
       {digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0, minus,
        equals}},
      {'D', {q, w, e, r, t, y, u, i, o, p, leftBracket, rightBracket}},
      {'C', {a, s, d, f, g, h, j, k, l, semicolon, apostrophe}},
      {'B', {z, x, c, v, b, n, m, comma, period, slash}}};
  std::map<std::string, Control> keys{{"TLDE", grave}, {"BKSL", backslash}};
  for (const auto& [row, controls] : rows)
    for (std::size_t column = 0; column < controls.size(); ++column)
      keys[fmt::format("A{}{:02}", row, column + 1)] = controls[column];
  return keys;
}

/// The keys that type, by the codes that this server has for them.
const std::map<int, Control>& keysByCode() {
  static const auto all = [] {
    std::map<int, Control> keys;
    XkbDescPtr keyboard = XkbGetMap(connection(), 0, XkbUseCoreKbd);
    if (keyboard == nullptr || XkbGetNames(connection(), XkbKeyNamesMask, keyboard) != Success)
      return keys;
    const std::map<std::string, Control> named = keysByName();
    for (int code = keyboard->min_key_code; code <= keyboard->max_key_code; ++code) {
      const char* letters = keyboard->names->keys[code].name;
      if (const std::string name{letters, strnlen(letters, XkbKeyNameLength)}; named.contains(name))
        keys[code] = named.at(name);
    }
    XkbFreeKeyboard(keyboard, 0, True);
    return keys;
  }();
  return all;
}

/// A bit for each key's code, which is set while the key is down.
using KeyBits = std::array<char, 32>;

bool isSet(const KeyBits& bits, unsigned code) {
  return (bits.at(code / 8) & (1 << (code % 8))) != 0;
}

/// As of the last event that was read.
KeyBits heldKeys{};

/// Passes over the presses with which a held key repeats, as SFML does.
std::optional<XKeyEvent> nextKeyEvent() {
  XSync(connection(), False); // All that SFML has had has now reached us too.
  while (XPending(connection()) > 0) {
    XEvent event;
    XNextEvent(connection(), &event);
    if (event.type == KeymapNotify) // The window has the keyboard again.
      std::ranges::copy(event.xkeymap.key_vector, heldKeys.begin());
    if (event.type != KeyPress && event.type != KeyRelease)
      continue;
    const unsigned code = event.xkey.keycode;
    const bool wasHeld = isSet(heldKeys, code);
    if (event.type == KeyPress && wasHeld)
      continue;
    if (event.type == KeyPress || wasHeld)
      heldKeys.at(code / 8) ^= static_cast<char>(1 << (code % 8));
    return event.xkey;
  }
  return std::nullopt;
}

} // namespace

void watch(sf::WindowHandle window) {
  static sf::WindowHandle watched = None;
  if (std::exchange(watched, window) == window)
    return;
  // Or the server makes up a release before each repeat, and for a second listener each press.
  XkbSetDetectableAutoRepeat(connection(), True, nullptr);
  XSelectInput(connection(), window, KeyPressMask | KeyReleaseMask | KeymapStateMask);
  XQueryKeymap(connection(), heldKeys.data());
}

/// One copy is taken for each of SFML's events, which keeps keys in order with the text they type.
std::optional<game::Change> changeOf(const KeyEvent& /*event*/) {
  const std::optional<XKeyEvent> key = nextKeyEvent();
  const auto found = key ? keysByCode().find(static_cast<int>(key->keycode)) : keysByCode().end();
  if (!key || found == keysByCode().end())
    return std::nullopt;
  return game::Change{found->second, key->type == KeyPress};
}

bool isDown(Control key) {
  KeyBits bits{};
  XQueryKeymap(connection(), bits.data());
  for (const auto& [code, each] : keysByCode())
    if (each == key)
      return isSet(bits, code);
  return false;
}

game::Layout layout() {
  game::Layout layout;
  XkbDescPtr keyboard = XkbGetMap(connection(), XkbAllClientInfoMask, XkbUseCoreKbd);
  if (keyboard == nullptr)
    return layout;
  XkbStateRec state{}; // Of several layouts that are set up, its group is the one in use.
  XkbGetState(connection(), XkbUseCoreKbd, &state);
  for (const auto& [code, key] : keysByCode()) {
    KeySym symbol = NoSymbol;
    XkbTranslateKeyCode(keyboard, static_cast<KeyCode>(code), XkbBuildCoreState(0, state.group),
                        nullptr, &symbol);
    if (const char32_t typed = xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol)); typed > U' ')
      layout[key] = typed;
  }
  XkbFreeKeyboard(keyboard, 0, True);
  return layout;
}

} // namespace pcat::ui::places

#endif
