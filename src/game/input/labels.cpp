#include "game/input/labels.hpp"

#include <utf8.h>

#include <array>

namespace pcat::game {
namespace {

PadFamily familyInUse = PadFamily::xbox;
Layout layoutInUse;

using PadLabels = std::array<std::string_view, 12>;

constexpr std::array kLabelledButtons{Control::padA,     Control::padB,  Control::padX,
                                      Control::padY,     Control::padLb, Control::padRb,
                                      Control::zPlus,    Control::rPlus, Control::padBack,
                                      Control::padStart, Control::padLs, Control::padRs};

/// In the order of `kLabelledButtons`. SDL reports a lettered button by its letter, wherever it is.
std::optional<PadLabels> labelsOf(PadFamily family) {
  switch (family) {
  case PadFamily::playStation:
    return {{kCross, kCircle, kSquare, kTriangle, "L1", "R1", "L2", "R2", "Share", "Options", "L3",
             "R3"}};
  case PadFamily::nintendo:
    return {{"A", "B", "X", "Y", "L", "R", "ZL", "ZR", "-", "+", "LS", "RS"}};
  case PadFamily::eightBitDo:
    return {{"A", "B", "X", "Y", "L", "R", "L2", "R2", "Select", "Start", "L3", "R3"}};
  case PadFamily::steamDeck:
    return {{"A", "B", "X", "Y", "L1", "R1", "L2", "R2", "View", "Menu", "L3", "R3"}};
  case PadFamily::xbox:
  case PadFamily::unknown:
    break;
  }
  return std::nullopt;
}

std::optional<std::string> printedOnPad(Control control) {
  // Nobody knows what the further axes of an unknown pad are.
  if (familyInUse == PadFamily::unknown && control >= Control::zMinus && control <= Control::vPlus)
    return savedNameOf(control);
  const std::optional<PadLabels> labels = labelsOf(familyInUse);
  const auto found = std::ranges::find(kLabelledButtons, control);
  if (!labels || found == kLabelledButtons.end())
    return std::nullopt;
  return std::string((*labels)[found - kLabelledButtons.begin()]);
}

/// What the key types on a US keyboard, or 0.
char32_t usCharacterOf(Control key) {
  constexpr std::u32string_view kLettersAndDigits = U"abcdefghijklmnopqrstuvwxyz0123456789";
  constexpr std::u32string_view kMarks = U"[];,.'/\\`=-";
  if (key <= Control::digit9)
    return kLettersAndDigits[static_cast<int>(key)];
  if (key >= Control::leftBracket && key <= Control::minus)
    return kMarks[static_cast<int>(key) - static_cast<int>(Control::leftBracket)];
  return 0;
}

/// Key caps have capitals. The C library knows them only for the locale's own letters.
char32_t capitalOf(char32_t letter) {
  const auto within = [letter](char32_t first, char32_t last) {
    return letter >= first && letter <= last;
  };
  if (within(U'a', U'z') || within(U'à', U'ö') || within(U'ø', U'þ') || within(U'α', U'ρ') ||
      within(U'σ', U'ω') || within(U'а', U'я'))
    return letter - (U'a' - U'A');
  return within(U'ѐ', U'џ') ? letter - (U'ё' - U'Ё') : letter;
}

std::optional<std::string> printedOnKey(Control key) {
  // The digits are printed on their keys even where they need Shift.
  const bool digit = key >= Control::digit0 && key <= Control::digit9;
  const auto found = layoutInUse.find(key);
  if (digit || found == layoutInUse.end() || found->second == usCharacterOf(key))
    return std::nullopt;
  std::string label;
  utf8::append(capitalOf(found->second), std::back_inserter(label));
  return label;
}

} // namespace

PadFamily padFamily() { return familyInUse; }

void setPadFamily(PadFamily family) { familyInUse = family; }

void setLayout(Layout layout) {
  layoutInUse = std::move(layout);
  // Some systems tell the capital.
  for (auto& [key, character] : layoutInUse)
    if (character >= U'A' && character <= U'Z')
      character += U'a' - U'A';
}

std::optional<std::string> printedOn(Control control) {
  return deviceOf(control) == Device::pad ? printedOnPad(control) : printedOnKey(control);
}

bool isCharacterKey(Control control) { return usCharacterOf(control) != 0; }

Control letterOn(Control key) {
  const auto found = layoutInUse.find(key);
  if (found == layoutInUse.end() || found->second < U'a' || found->second > U'z')
    return key;
  return controlAfter(Control::a, static_cast<int>(found->second - U'a'));
}

Control keyThatTypes(Control named) {
  for (const auto& [key, character] : layoutInUse)
    if (character == usCharacterOf(named))
      return key;
  return named;
}

} // namespace pcat::game
