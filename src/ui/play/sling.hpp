#pragma once

#include "game/input/aim.hpp"
#include "ui/widgets/painter.hpp"
#include "ui/widgets/pointer.hpp"

namespace pcat::ui {

/// The mouse drawing a ball back.
class Sling {
public:
  void grab(Point at) { pull_ = {at, at}; }
  void drop() { pull_.reset(); }
  bool held() const { return pull_.has_value(); }

  /// Passes the pull on to `aim`. Letting go launches, and a right click cancels.
  void follow(const Pointer& pointer, game::Aim& aim);

  /// A thread from where the button went down to a ball of yarn at the pointer.
  void draw(const Painter& painter) const;

private:
  struct Pull {
    Point from;
    Point to;
  };

  std::optional<Pull> pull_;
};

} // namespace pcat::ui
