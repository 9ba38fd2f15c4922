#pragma once

// What is printed on the player's own keys and buttons. Like the language, it holds for the whole
// program, and `labelOf` follows it.

#include "game/input/control.hpp"

#include <map>

namespace pcat::game {

enum class PadFamily : std::uint8_t { xbox, playStation, nintendo, eightBitDo, steamDeck, unknown };

// A PlayStation pad's face buttons.
constexpr std::string_view kCross = "✕";
constexpr std::string_view kCircle = "○";
constexpr std::string_view kSquare = "□";
constexpr std::string_view kTriangle = "△";

/// That of the pad that was used last. It is `xbox` until one has been.
PadFamily padFamily();
void setPadFamily(PadFamily family);

/// The character that each key types without Shift.
using Layout = std::map<Control, char32_t>;

void setLayout(Layout layout);

/// Nothing if the control's usual name fits, as on a US keyboard or an Xbox pad.
std::optional<std::string> printedOn(Control control);

/// Whether a key types something other than a space, and so differs between layouts.
bool isCharacterKey(Control control);

/// For shortcuts, which follow the letters: the key in Y's place is Z on a German keyboard. A key
/// with no Latin letter on it stays as it is.
Control letterOn(Control key);

/// The other way round: the key that types what `named` does on a US keyboard, if any does.
Control keyThatTypes(Control named);

} // namespace pcat::game
