#pragma once

#include "game/input/control.hpp"
#include "game/input/rumble.hpp"

#include <map>
#include <set>

namespace pcat::game {

/// A control going down or coming up.
struct Change {
  Control control{};
  bool down = false;

  friend bool operator==(const Change&, const Change&) = default;
};

/// The tilt of a stick, or the pull of the mouse. x runs right and y runs down.
struct Offset {
  float x = 0;
  float y = 0;
};

/// On a known pad `z` and `r` are the triggers, and `u` and `v` the right stick.
enum class Axis : std::uint8_t { stickX, stickY, z, r, u, v, dpadX, dpadY };

/// Makes any number of pads look like keys. A pad needs no introduction: its first report plugs
/// it in. A control is down for as long as any pad holds it.
class Pads {
public:
  /// The share of a stick's travel that counts as resting.
  void setDeadZone(float share) { deadZone_ = share; }

  std::vector<Change> button(int pad, Control button, bool down);

  /// `position` runs from -1, left or up, to 1.
  std::vector<Change> axis(int pad, Axis axis, float position);

  /// Lets go of all that the pad held.
  std::vector<Change> unplug(int pad);

  /// Where a stick points, if any is out of its dead zone.
  std::optional<Offset> stick() const;

  /// Call it after each tick that the player plays.
  void feel(const Events& events);

  /// The strongest shake since the last call.
  Rumble takeRumble();

private:
  struct Pad {
    std::set<Control> held;
    std::map<Axis, float> axes;

    float position(Axis axis) const;
  };

  void set(Pad& pad, Control control, bool down, std::vector<Change>& changes);
  bool held(Control control) const;

  float deadZone_ = 0.25F;
  std::map<int, Pad> pads_;
  Rumble rumble_;
};

} // namespace pcat::game
