#include "game/input/pads.hpp"

#include "pcat/assert.hpp"

#include <algorithm>
#include <cmath>

namespace pcat::game {
namespace {

/// A thumb that runs sideways strays up and down, so every other direction needs a firm push.
constexpr float kFirmPush = 0.6F;

/// A held direction lets go a little nearer the middle than it took hold, so it cannot chatter.
constexpr float kGrip = 0.85F;

} // namespace

void Pads::Pad::set(Control control, bool down, std::vector<Change>& changes) {
  if (down ? held.insert(control).second : held.erase(control) > 0)
    changes.push_back({control, down});
}

float Pads::Pad::position(Axis axis) const { return axes.contains(axis) ? axes.at(axis) : 0; }

std::vector<Change> Pads::button(int pad, int button, bool down) {
  PCAT_ASSERT(button >= 0 && controlAfter(Control::padA, button) <= Control::pad31);
  std::vector<Change> changes;
  pads_[pad].set(controlAfter(Control::padA, button), down, changes);
  return changes;
}

std::vector<Change> Pads::axis(int pad, Axis axis, float position) {
  Pad& state = pads_[pad];
  const bool firstReport = state.axes.insert_or_assign(axis, position).second;
  const float threshold = axis == Axis::stickX ? deadZone_ : std::max(deadZone_, kFirmPush);
  std::vector<Change> changes;
  for (const int end : {0, 1}) {
    const Control control = controlAfter(Control::stickLeft, 2 * static_cast<int>(axis) + end);
    const float push = end == 0 ? -position : position;
    state.set(control, push > threshold * (state.held.contains(control) ? kGrip : 1), changes);
  }
  // A trigger rests at one end of its axis, which is no press.
  if (firstReport && axis >= Axis::z && axis <= Axis::v && position < 0)
    changes.clear();
  return changes;
}

std::vector<Change> Pads::unplug(int pad) {
  std::vector<Change> changes;
  for (const Control control : pads_[pad].held)
    changes.push_back({control, false});
  pads_.erase(pad);
  return changes;
}

std::optional<Offset> Pads::stick() const {
  for (const auto& [number, pad] : pads_) {
    const Offset stick{pad.position(Axis::stickX), pad.position(Axis::stickY)};
    if (std::hypot(stick.x, stick.y) > deadZone_ * kGrip)
      return stick;
  }
  return std::nullopt;
}

} // namespace pcat::game
