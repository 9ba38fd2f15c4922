#include "game/input/latch.hpp"

#include <algorithm>

namespace pcat::game {
namespace {

/// More than fingers can manage in a frame, and few enough that a backlog is never felt.
constexpr int kMostPresses = 8;

} // namespace

Buttons& Buttons::hold(Action action) {
  held_.set(static_cast<int>(action));
  return *this;
}

Buttons& Buttons::press(Action action) {
  pressed_.set(static_cast<int>(action));
  return hold(action);
}

void Latch::feed(const Change& change, const Bindings& bindings) {
  for (int index = 0; index < kActions; ++index) {
    const auto action = static_cast<Action>(index);
    std::set<Control>& holders = states_[index].holders;
    if (!change.down)
      holders.erase(change.control);
    else if (bindings.triggers(change.control, action) && holders.insert(change.control).second)
      tap(action);
  }
}

void Latch::tap(Action action) {
  int& presses = states_[static_cast<int>(action)].presses;
  presses = std::min(presses + 1, kMostPresses);
}

void Latch::resume() {
  states_[static_cast<int>(Action::jump)] = {};
  for (State& state : states_)
    state.presses = 0;
}

Buttons Latch::take() {
  Buttons buttons;
  for (int index = 0; index < kActions; ++index) {
    const auto action = static_cast<Action>(index);
    State& state = states_[index];
    if (state.presses > 0 && !state.wasHeld) {
      --state.presses;
      buttons.press(action);
    } else if (state.presses == 0 && !state.holders.empty()) {
      buttons.hold(action);
    }
    state.wasHeld = buttons.held(action);
  }
  return buttons;
}

} // namespace pcat::game
