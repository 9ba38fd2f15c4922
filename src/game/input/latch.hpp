#pragma once

#include "game/input/bindings.hpp"
#include "game/input/pads.hpp"

#include <bitset>
#include <functional>

namespace pcat::game {

/// The state of every action during one tick.
class Buttons {
public:
  bool held(Action action) const { return held_[static_cast<int>(action)]; }

  /// Went down on this very tick.
  bool pressed(Action action) const { return pressed_[static_cast<int>(action)]; }

  Buttons& hold(Action action);
  Buttons& press(Action action);

private:
  std::bitset<kActions> held_;
  std::bitset<kActions> pressed_;
};

/// Keeps each press until a tick has taken it. Keys come as events and ticks come in bursts, so
/// just asking what is down would miss any tap that fits between two frames.
class Latch {
public:
  void feed(const Change& change, const Bindings& bindings);

  /// A press and release with no control behind it, such as a click that flaps.
  void tap(Action action);

  /// For a change while a menu is open. It is never a press, so the key that closes the menu starts
  /// no jump. It does count as a hold for a direction, and for a jump that was already under way.
  void feedInMenu(const Change& change, const Bindings& bindings);

  /// Lets go of each held control that passes the test, for when releases went unseen.
  void releaseIf(const std::function<bool(Control)>& isUp);

  /// For the start of a run: what was pressed before it does nothing. Held directions still count.
  void forgetPresses();

  /// The next tick's buttons. Two presses in a row get a tick of release between them.
  Buttons take();

private:
  struct State {
    std::set<Control> holders;
    int presses = 0;      ///< That no tick has taken yet.
    bool wasHeld = false; ///< On the last tick.
  };

  State& stateOf(Action action) { return states_[static_cast<int>(action)]; }

  std::array<State, kActions> states_;
};

} // namespace pcat::game
