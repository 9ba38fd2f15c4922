#pragma once

#include "game/input/pads.hpp"

#include <bitset>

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

  /// For when releases may go unseen, as on losing focus.
  void releaseAll() { *this = {}; }

  /// For coming back from a menu. The key that closed it must not make the cat jump, but a
  /// direction that is still held counts.
  void resume();

  /// The next tick's buttons. Two presses in a row get a tick of release between them.
  Buttons take();

private:
  struct State {
    std::set<Control> holders;
    int presses = 0;
    bool wasHeld = false;
  };

  std::array<State, kActions> states_;
};

} // namespace pcat::game
