#include "game/input/latch.hpp"

#include <algorithm>

namespace pcat::game {
namespace {

/// More than fingers can manage in a frame, and few enough that a backlog is never felt.
constexpr int kMostPresses = 8;

/// Most actions do something at the moment that they go down, so a hold that starts is a press to
/// the cat. The directions and rewinding only act for as long as they are held.
bool actsOnPress(Action action) {
  constexpr std::array kHeldOnly{Action::left, Action::right, Action::down, Action::up,
                                 Action::rewind};
  return std::count(kHeldOnly.begin(), kHeldOnly.end(), action) == 0;
}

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
  for (const Action action : allActions()) {
    std::set<Control>& holders = stateOf(action).holders;
    if (!change.down) {
      holders.erase(change.control);
    } else if (bindings.triggers(change.control, action) && !holders.contains(change.control)) {
      holders.insert(change.control);
      tap(action);
    }
  }
}

void Latch::feedInMenu(const Change& change, const Bindings& bindings) {
  for (const Action action : allActions()) {
    State& state = stateOf(action);
    const bool counts = !actsOnPress(action) || state.wasHeld || state.presses > 0;
    if (!change.down)
      state.holders.erase(change.control);
    else if (counts && bindings.triggers(change.control, action))
      state.holders.insert(change.control);
  }
}

void Latch::tap(Action action) {
  int& presses = stateOf(action).presses;
  presses = std::min(presses + 1, kMostPresses);
}

void Latch::releaseIf(const std::function<bool(Control)>& isUp) {
  for (State& state : states_)
    std::erase_if(state.holders, isUp);
}

void Latch::forgetPresses() {
  for (const Action action : allActions()) {
    if (actsOnPress(action))
      stateOf(action) = {};
    stateOf(action).presses = 0;
  }
}

Buttons Latch::take() {
  Buttons buttons;
  for (const Action action : allActions()) {
    State& state = stateOf(action);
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
