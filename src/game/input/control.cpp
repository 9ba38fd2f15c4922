#include "game/input/control.hpp"

#include "formats/text.hpp"
#include "game/input/labels.hpp"
#include "text/translate.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace pcat::game {
namespace {

using text::markIn;

struct Names {
  Control control;
  std::string_view saved;
  text::Message label;
  std::string_view others; ///< What else people call it, with spaces between.
};

/// Every control but the letters and those that go by a number.
constexpr auto kNames = std::to_array<Names>({
    {Control::escape, "Esc", markIn("key", "Esc"), "Escape"},
    {Control::leftCtrl, "Left Ctrl", markIn("key", "Left Ctrl"),
     "Ctrl Control LCtrl LControl LeftControl Control_L"},
    {Control::leftShift, "Left Shift", markIn("key", "Left Shift"), "Shift LShift Shift_L"},
    {Control::leftAlt, "Left Alt", markIn("key", "Left Alt"), "Alt LAlt Alt_L Option"},
    {Control::leftSystem, "Left System", markIn("key", "Left System"),
     "LSystem Super Super_L Win Windows Meta Cmd Command"},
    {Control::rightCtrl, "Right Ctrl", markIn("key", "Right Ctrl"),
     "RCtrl RControl RightControl Control_R"},
    {Control::rightShift, "Right Shift", markIn("key", "Right Shift"), "RShift Shift_R"},
    {Control::rightAlt, "Right Alt", markIn("key", "Right Alt"), "RAlt Alt_R AltGr"},
    {Control::rightSystem, "Right System", markIn("key", "Right System"), "RSystem Super_R"},
    {Control::menu, "Menu", markIn("key", "Menu"), "Apps ContextMenu"},
    {Control::leftBracket, "Left Bracket", markIn("key", "Left Bracket"), "[ LBracket"},
    {Control::rightBracket, "Right Bracket", markIn("key", "Right Bracket"), "] RBracket"},
    {Control::semicolon, "Semicolon", markIn("key", "Semicolon"), ";"},
    {Control::comma, "Comma", markIn("key", "Comma"), ","},
    {Control::period, "Period", markIn("key", "Period"), ". Dot FullStop"},
    {Control::apostrophe, "Apostrophe", markIn("key", "Apostrophe"), "' Quote"},
    {Control::slash, "Slash", markIn("key", "Slash"), "/"},
    {Control::backslash, "Backslash", markIn("key", "Backslash"), "\\"},
    {Control::grave, "Grave", markIn("key", "Grave"), "` ~ Tilde Backquote Backtick"},
    {Control::equals, "Equals", markIn("key", "Equals"), "= Equal"},
    {Control::minus, "Minus", markIn("key", "Minus"), "- Hyphen Dash"},
    {Control::space, "Space", markIn("key", "Space"), "Spacebar"},
    {Control::enter, "Enter", markIn("key", "Enter"), "Return KeypadEnter"},
    {Control::backspace, "Backspace", markIn("key", "Backspace"), "Bksp"},
    {Control::tab, "Tab", markIn("key", "Tab")},
    {Control::pageUp, "Page Up", markIn("key", "Page Up"), "PgUp Prior"},
    {Control::pageDown, "Page Down", markIn("key", "Page Down"), "PgDn PgDown Next"},
    {Control::end, "End", markIn("key", "End")},
    {Control::home, "Home", markIn("key", "Home")},
    {Control::insert, "Insert", markIn("key", "Insert"), "Ins"},
    {Control::del, "Delete", markIn("key", "Delete"), "Del"},
    {Control::keypadPlus, "Keypad +", markIn("key", "Keypad +"), "Add KeypadAdd KeypadPlus"},
    {Control::keypadMinus, "Keypad -", markIn("key", "Keypad -"),
     "Subtract KeypadSubtract KeypadMinus"},
    {Control::keypadTimes, "Keypad *", markIn("key", "Keypad *"), "Multiply KeypadMultiply"},
    {Control::keypadDivide, "Keypad /", markIn("key", "Keypad /"), "Divide KeypadDivide"},
    {Control::left, "Left", markIn("key", "Left"), "←"},
    {Control::right, "Right", markIn("key", "Right"), "→"},
    {Control::up, "Up", markIn("key", "Up"), "↑"},
    {Control::down, "Down", markIn("key", "Down"), "↓"},
    {Control::pause, "Pause", markIn("key", "Pause"), "Break"},
    {Control::padA, "Pad A", markIn("pad", "Pad A"), "Cross ✕ South"},
    {Control::padB, "Pad B", markIn("pad", "Pad B"), "Circle ○ East"},
    {Control::padX, "Pad X", markIn("pad", "Pad X"), "Square □ West"},
    {Control::padY, "Pad Y", markIn("pad", "Pad Y"), "Triangle △ North"},
    {Control::padLb, "Pad LB", markIn("pad", "Pad LB"), "L L1 LeftBumper LeftShoulder"},
    {Control::padRb, "Pad RB", markIn("pad", "Pad RB"), "R R1 RightBumper RightShoulder"},
    {Control::padBack, "Pad Back", markIn("pad", "Pad Back"), "Select View Share Create Minus -"},
    {Control::padStart, "Pad Start", markIn("pad", "Pad Start"), "Options Menu Plus +"},
    {Control::padLs, "Pad 9", markIn("pad", "Pad LS"), "PadLS L3"},
    {Control::padRs, "Pad 10", markIn("pad", "Pad RS"), "PadRS R3"},
    {Control::stickLeft, "Stick left", markIn("pad", "Stick left"), "LeftStickLeft"},
    {Control::stickRight, "Stick right", markIn("pad", "Stick right"), "LeftStickRight"},
    {Control::stickUp, "Stick up", markIn("pad", "Stick up"), "LeftStickUp"},
    {Control::stickDown, "Stick down", markIn("pad", "Stick down"), "LeftStickDown"},
    {Control::zMinus, "Pad Z-", markIn("pad", "Pad Z-")},
    {Control::zPlus, "Pad Z+", markIn("pad", "Pad LT"), "PadLT L2 ZL LeftTrigger"},
    {Control::rMinus, "Pad R-", markIn("pad", "Pad R-")},
    {Control::rPlus, "Pad R+", markIn("pad", "Pad RT"), "PadRT R2 ZR RightTrigger"},
    {Control::uMinus, "Pad U-", markIn("pad", "Right stick left"), "RightStickLeft"},
    {Control::uPlus, "Pad U+", markIn("pad", "Right stick right"), "RightStickRight"},
    {Control::vMinus, "Pad V-", markIn("pad", "Right stick up"), "RightStickUp"},
    {Control::vPlus, "Pad V+", markIn("pad", "Right stick down"), "RightStickDown"},
    {Control::dpadLeft, "D-pad left", markIn("pad", "D-pad left"), "Left"},
    {Control::dpadRight, "D-pad right", markIn("pad", "D-pad right"), "Right"},
    {Control::dpadUp, "D-pad up", markIn("pad", "D-pad up"), "Up"},
    {Control::dpadDown, "D-pad down", markIn("pad", "D-pad down"), "Down"},
});

const Names* findNames(Control control) {
  for (const Names& names : kNames)
    if (names.control == control)
      return &names;
  return nullptr;
}

/// How many places `control` is on from `first`, if it is no further on than `last`.
std::optional<int> placeIn(Control control, Control first, Control last) {
  if (control < first || control > last)
    return std::nullopt;
  return static_cast<int>(control) - static_cast<int>(first);
}

std::optional<int> keypadDigit(Control control) {
  return placeIn(control, Control::keypad0, Control::keypad9);
}

std::optional<int> buttonNumber(Control control) {
  return placeIn(control, Control::padA, Control::pad31);
}

/// One spelling for all the ways to write a name: "Numpad_5" and "KP 5" both give "keypad5".
std::string simplified(std::string_view name) {
  std::string plain = formats::lowercase(formats::trimmed(name));
  if (plain.empty())
    return plain;
  // A hyphen at the end is a minus sign, as in "Keypad -".
  const char last = plain.back();
  plain.pop_back();
  std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
  plain += last;

  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kSameWords{
      {{"numpad", "keypad"},
       {"kp", "keypad"},
       {"gamepad", "pad"},
       {"button", "pad"},
       {"padpad", "pad"},
       {"arrow", ""},
       {"digit", ""}}};
  for (const auto& [word, usual] : kSameWords)
    if (const std::size_t at = plain.find(word); at != std::string::npos)
      plain.replace(at, word.size(), usual);
  return plain;
}

std::vector<std::string> spellingsOf(Control control) {
  std::vector<std::string> spellings{savedNameOf(control)};
  if (const Names* names = findNames(control)) {
    std::istringstream others{std::string(names->others)};
    for (std::string other; others >> other;)
      spellings.push_back(other);
  }
  if (const auto number = buttonNumber(control))
    spellings.push_back("Pad " + std::to_string(*number));
  return spellings;
}

} // namespace

std::string savedNameOf(Control control) {
  if (const Names* names = findNames(control))
    return std::string(names->saved);
  if (const auto letter = placeIn(control, Control::a, Control::z))
    return {static_cast<char>('A' + *letter)};
  if (const auto digit = placeIn(control, Control::digit0, Control::digit9))
    return std::to_string(*digit);
  if (const auto digit = keypadDigit(control))
    return "Keypad " + std::to_string(*digit);
  if (const auto place = placeIn(control, Control::f1, Control::f15))
    return "F" + std::to_string(*place + 1);
  return "Pad " + std::to_string(buttonNumber(control).value_or(0));
}

std::string labelOf(Control control) {
  if (const auto printed = printedOn(control))
    return *printed;
  const bool onlyNumbered = buttonNumber(control) && padFamily() == PadFamily::unknown;
  if (const Names* names = findNames(control); names != nullptr && !onlyNumbered)
    return text::tr(names->label);
  if (const auto digit = keypadDigit(control))
    return text::trIn("key", "Keypad {digit}", {{"digit", *digit}});
  if (const auto number = buttonNumber(control))
    return text::trIn("pad", "Pad {number}", {{"number", *number}});
  return savedNameOf(control); // Letters, digits and F keys read the same in every language.
}

std::optional<Control> controlNamed(std::string_view name, Device device) {
  const std::string wanted = simplified(name);
  const std::string prefix = device == Device::pad ? "pad" : "key";
  for (int index = 0; index < kControls; ++index) {
    const auto control = static_cast<Control>(index);
    if (deviceOf(control) != device)
      continue;
    for (const std::string& spelling : spellingsOf(control)) {
      // The name may leave the device out, as "Y" does, or put it in, as "KeyW" does.
      const std::string known = simplified(spelling);
      if (known == wanted || prefix + known == wanted ||
          (device == Device::pad && known == prefix + wanted))
        return control;
    }
  }
  return std::nullopt;
}

} // namespace pcat::game
