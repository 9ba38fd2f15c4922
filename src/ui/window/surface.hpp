#pragma once

#include "view/pixels/target.hpp"

namespace pcat::ui {

/// Where a window's frames are painted. It has one size for all its life.
class Surface {
public:
  virtual ~Surface() = default;

  virtual view::Target& target() = 0;

  /// Puts what has been painted on the screen.
  virtual void show() = 0;
};

} // namespace pcat::ui
