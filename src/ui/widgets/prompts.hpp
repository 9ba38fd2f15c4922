#pragma once

#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// A control's label on a small key, from `left`. `textSize` is that of the label.
void drawKeyCap(const Painter& painter, Point left, std::string_view label, Colour face = kCream,
                double textSize = 16);
double keyCapWidth(const Painter& painter, std::string_view label, double textSize = 16);

/// A control's label, and what it does. With no control, it is plain text.
struct Prompt {
  std::string control;
  std::string text;
};

/// A row of prompts on a pill, each control on a key cap. The letters shrink until the pill is no
/// wider than `limit`, which is at first the width of the narrowest screen. Returns the pill.
Rect drawPrompts(const Painter& painter, Point at, Align align, const std::vector<Prompt>& prompts,
                 double limit = 1248);

/// A prompt in the bottom left corner that can also be clicked, as "Back" can.
void drawCornerButton(const Painter& painter, const Prompt& prompt);

/// Where a click presses that button.
Rect cornerButtonArea(const Rect& screen);

} // namespace pcat::ui
