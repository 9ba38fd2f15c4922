#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::game {

enum class Device : std::uint8_t { keyboard, pad };

/// A key, a pad's button, or one direction of a pad's axis. It has two names: `savedNameOf` is for
/// the settings file and never changes, and `labelOf` is for the player and is translated.
// clang-format off
enum class Control : std::uint8_t {
  // The keys, in the order that SFML has them. One that types is named after its place on a US
  // keyboard, whatever the player's layout puts there.
  a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
  digit0, digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9,
  escape, leftCtrl, leftShift, leftAlt, leftSystem, rightCtrl, rightShift, rightAlt, rightSystem,
  menu, leftBracket, rightBracket, semicolon, comma, period, apostrophe, slash, backslash, grave,
  equals, minus, space, enter, backspace, tab, pageUp, pageDown, end, home, insert, del,
  keypadPlus, keypadMinus, keypadTimes, keypadDivide, left, right, up, down,
  keypad0, keypad1, keypad2, keypad3, keypad4, keypad5, keypad6, keypad7, keypad8, keypad9,
  f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, f13, f14, f15,
  pause,

  // A pad's buttons, as an Xbox pad numbers them. The rest have only their number.
  padA, padB, padX, padY, padLb, padRb, padBack, padStart, pad8, padLs, padRs, pad31 = pad8 + 23,

  // The two ends of each axis, in the order of `Axis`.
  stickLeft, stickRight, stickUp, stickDown,
  zMinus, zPlus, rMinus, rPlus, uMinus, uPlus, vMinus, vPlus,
  dpadLeft, dpadRight, dpadUp, dpadDown,
};
// clang-format on

constexpr int kControls = static_cast<int>(Control::dpadDown) + 1;

/// The control that is `count` places on from `first`.
constexpr Control controlAfter(Control first, int count) {
  return static_cast<Control>(static_cast<int>(first) + count);
}

constexpr Device deviceOf(Control control) {
  return control < Control::padA ? Device::keyboard : Device::pad;
}

inline bool contains(const std::vector<Control>& controls, Control control) {
  return std::find(controls.begin(), controls.end(), control) != controls.end();
}

/// As settings.toml has it: "Left Shift", "Pad A".
std::string savedNameOf(Control control);

/// What it says on the player's own keyboard or pad, or else its name in their language.
std::string labelOf(Control control);

/// Reads a name that a person wrote for a control of `device`. Letter case, spaces, hyphens and
/// underscores do not count, and other usual names work too: "Return" for Enter, or "Y" for Pad Y.
std::optional<Control> controlNamed(std::string_view name, Device device);

} // namespace pcat::game
