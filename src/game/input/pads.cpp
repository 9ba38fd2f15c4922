#include "game/input/pads.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pcat::game {
namespace {

/// A thumb that runs sideways strays up and down, so every other direction needs a firm push.
constexpr float kFirmPush = 0.6F;

/// A held direction lets go a little nearer the middle than it took hold, so it cannot chatter.
constexpr float kGrip = 0.85F;

} // namespace

void Pads::set(Pad& pad, Control control, bool down, std::vector<Change>& changes) {
  const bool wasHeld = held(control);
  if (down)
    pad.held.insert(control);
  else
    pad.held.erase(control);
  if (held(control) != wasHeld)
    changes.push_back({control, down});
}

bool Pads::held(Control control) const {
  return std::ranges::any_of(
      pads_, [control](const auto& each) { return each.second.held.contains(control); });
}

float Pads::Pad::position(Axis axis) const { return axes.contains(axis) ? axes.at(axis) : 0; }

std::vector<Change> Pads::button(int pad, Control button, bool down) {
  std::vector<Change> changes;
  set(pads_[pad], button, down, changes);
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
    set(state, control, push > threshold * (state.held.contains(control) ? kGrip : 1), changes);
  }
  // A trigger rests at one end of its axis, which is no press.
  if (firstReport && axis >= Axis::z && axis <= Axis::v && position < 0)
    changes.clear();
  return changes;
}

std::vector<Change> Pads::unplug(int pad) {
  std::vector<Change> changes;
  const std::set<Control> wasHeld = pads_[pad].held;
  for (const Control control : wasHeld)
    set(pads_[pad], control, false, changes);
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

void Pads::feel(const Events& events) {
  for (const Event& event : events)
    rumble_ = std::max(rumble_, rumbleOf(event));
}

Rumble Pads::takeRumble() { return std::exchange(rumble_, {}); }

} // namespace pcat::game
