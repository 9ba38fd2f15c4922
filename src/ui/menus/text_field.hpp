#pragma once

#include "game/input/control.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// One line of UTF-8 text being typed, with a caret.
class TextField {
public:
  /// All of it starts out selected.
  explicit TextField(std::string text) : before_(std::move(text)), selected_(!before_.empty()) {}

  std::string text() const { return before_ + after_; }

  /// Line breaks and tabs become spaces.
  void type(std::string_view typed);

  /// Moves the caret, or deletes. Returns whether the key is one of those that do.
  bool press(game::Control key);

  void selectAll();
  void draw(const Painter& painter, const Rect& box) const;

private:
  std::string before_; ///< The caret.
  std::string after_;
  bool selected_;
};

} // namespace pcat::ui
