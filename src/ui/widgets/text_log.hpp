#pragma once

#include "view/pixels/point.hpp"

#include <string>
#include <vector>

namespace pcat::ui {

/// A record of the text that painters drew, from which tests tell whether it fits and is
/// translated.
struct TextLog {
  /// One line of text, or with no text, a surface such as a card. In a `Painter`'s units.
  struct Item {
    view::Rect box;
    std::string text;
  };

  /// What one painter drew, in order. A later layer may cover an earlier one, as a menu does.
  struct Layer {
    view::Rect screen;
    std::vector<Item> items;
  };

  std::vector<Layer> layers;
  std::vector<std::string> messages; ///< Each text as it was given, before it was wrapped.
  std::vector<std::string> cut;      ///< Those that did not fit, and lost their end.
};

} // namespace pcat::ui
