#pragma once

#include "ui/screen/screen.hpp"

#include <functional>
#include <memory>
#include <vector>

namespace pcat::ui {

/// A scene, with any menus that are open over it. Only the scene and the top menu are drawn.
///
/// Screens ask for changes from inside their own functions, so none is made until `applyChanges`.
class ScreenStack {
public:
  void open(std::shared_ptr<Screen> screen);
  void close();
  void closeAll();

  /// Wipes the picture away, calls `change`, and wipes it back.
  void wipe(std::function<void()> change);

  /// Makes the changes that were asked for. Returns whether there were any.
  bool applyChanges();

  /// Returns whether the picture changed.
  bool update(Frame frame);

  /// With reduced motion, a wipe is a fade.
  void draw(const DrawTarget& target, bool reducedMotion) const;

  Screen& scene() const { return *screens_.front(); }
  Screen& top() const { return *screens_.back(); }
  bool menuOpen() const { return screens_.size() > 1; }

  /// The screens are on their way out, and take no more input.
  bool leaving() const { return afterWipe_ != nullptr; }

private:
  std::vector<std::shared_ptr<Screen>> screens_;
  std::vector<std::function<void()>> changes_;
  std::function<void()> afterWipe_;
  double openness_ = 1; ///< Of the wipe: at 0 nothing shows.
};

} // namespace pcat::ui
