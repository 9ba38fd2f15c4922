#pragma once

#include "text/po_file.hpp"
#include "ui/widgets/painter.hpp"

#include <array>
#include <memory>

namespace pcat::test {

using Faults = std::vector<std::string>;
inline const Faults kNoFaults;

/// Small, usual, large and odd windows. Letters round to whole pixels differently in each.
constexpr auto kCheckedSizes = std::to_array<view::Size>({{480, 270},
                                                          {640, 360},
                                                          {800, 600},
                                                          {960, 540},
                                                          {1280, 720},
                                                          {1001, 433},
                                                          {707, 1100},
                                                          {1920, 1080},
                                                          {3840, 1080}});

/// Lays a picture out with the real font, and paints no pixels.
class TextCheck {
public:
  using Drawing = std::function<void(const ui::DrawTarget&)>;

  ui::TextLog logOf(view::Size size, const Drawing& draw);

  /// A sentence for each text that is cut short, sticks out of its card or the screen, lies on or
  /// under another, or has a letter that no font has.
  Faults faultsIn(view::Size size, const Drawing& draw);

  const view::Font& font() const { return font_; }

private:
  view::Font font_;
};

/// Every message that a player can meet, from src/text/make-template.
const std::vector<text::PoEntry>& templateMessages();

/// The code of each language but English.
std::vector<std::string> translatedLanguages();

/// While it lives, the game is in that language.
class InLanguage {
public:
  explicit InLanguage(const std::string& code);
  InLanguage(const InLanguage&) = delete;
  InLanguage& operator=(const InLanguage&) = delete;
  ~InLanguage();
};

/// While it lives, each message that xgettext finds reads «IN CAPITALS», which is also wider.
class PseudoLanguage {
public:
  PseudoLanguage();
  PseudoLanguage(const PseudoLanguage&) = delete;
  PseudoLanguage& operator=(const PseudoLanguage&) = delete;
  ~PseudoLanguage();

  /// Whether text is one whole message from the template, or has no words, like "F1" or "0:12.50".
  static bool covers(std::string_view text);
};

} // namespace pcat::test
