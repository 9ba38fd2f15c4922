#pragma once

#include "pcat/fixed.hpp"
#include "sim/input.hpp"

namespace pcat::solver {

/// Whether a button goes down between two inputs.
constexpr bool isPressed(const Button& button, Input before, Input after) {
  return after.*button.held && !(before.*button.held);
}

/// How much a player has to do between two inputs: one for any change, and one for each press.
constexpr int effortBetween(Input before, Input after) {
  int effort = before == after ? 0 : 1;
  for (const Button& button : kButtons)
    effort += isPressed(button, before, after) ? 1 : 0;
  return effort;
}

inline int effortOf(const Script& script) {
  int effort = 0;
  Input before;
  for (const Hold& hold : script) {
    effort += effortBetween(before, hold.input);
    before = hold.input;
  }
  return effort;
}

inline Tick ticksOf(const Script& script) {
  Tick ticks = 0;
  for (const Hold& hold : script)
    ticks += hold.ticks;
  return ticks;
}

} // namespace pcat::solver
