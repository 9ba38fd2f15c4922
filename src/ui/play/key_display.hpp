#pragma once

#include "sim/input.hpp"
#include "ui/screen/controls.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// A row of large keys that go down as "Show me" or a replay presses them. They are the player's
/// own keys, or buttons.
class KeyDisplay {
public:
  static constexpr double kHeight = 100;

  struct Key {
    game::Action action;
    bool down = false;
    double glow = 0; ///< 1 while down. It fades, so that a press of a few ticks can be seen.
  };

  KeyDisplay() { reset(); }

  /// Leaves the keys for running and jumping. Any other joins them when it is first pressed.
  void reset();

  /// Call it for each tick of the script.
  void notice(const Input& input);

  void update(double seconds);

  /// Centred on `middle`.
  void draw(const Painter& painter, Point middle, double limit, const Controls& controls) const;

  const std::vector<Key>& keys() const { return keys_; }

private:
  void set(game::Action action, bool down);

  std::vector<Key> keys_;
};

} // namespace pcat::ui
