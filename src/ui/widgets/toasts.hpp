#pragma once

#include "game/clock.hpp"
#include "ui/widgets/painter.hpp"

#include <deque>

namespace pcat::ui {

/// A message on a strip whose top middle is at `at`. A problem has a mark. Returns the height.
double drawMessage(const Painter& painter, Point at, std::string_view text, bool problem);

/// Messages that show over any screen for long enough to be read. A few show at once, and any
/// more wait their turn.
class Toasts {
public:
  struct Toast {
    std::string text;
    bool problem = false;
    game::Duration left{};
  };

  void tell(std::string text) { add(std::move(text), false); }
  void warn(std::string text) { add(std::move(text), true); }

  /// Returns whether any came or went.
  bool update(game::Duration elapsed);

  void draw(const Painter& painter) const;

  /// Those on show, and then those that wait.
  const std::deque<Toast>& all() const { return toasts_; }

private:
  void add(std::string text, bool problem);
  std::size_t shownCount() const;

  std::deque<Toast> toasts_;
  bool changed_ = false;
};

} // namespace pcat::ui
