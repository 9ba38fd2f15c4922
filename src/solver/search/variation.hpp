#pragma once

#include "solver/search/moves.hpp"

#include <random>

namespace pcat::solver {

/// Random choices of input. They start from the same seed every time, and use none of the standard
/// library's distributions, which differ between compilers.
class Variation {
public:
  /// From `low` to `high`, both included.
  int between(int low, int high);
  bool oneIn(int count) { return between(1, count) == 1; }

  /// The same, but as likely to be from 4 to 8 as from 40 to 80. `low` is above zero.
  int anyScale(int low, int high);

  /// Nearly always one that is known to do something.
  Input anyMove(const Moves& moves);
  Input anyShot();
  Tick anyHoldTime(Tick shortest);

  /// Makes a small change or a few, mostly early in the script: a press comes sooner or later,
  /// lasts longer or shorter, is added or left out, or a shot is aimed a little differently.
  void vary(Script& script, const Moves& moves);

private:
  void varyOnce(Script& script, const Moves& moves);
  Input varyShot(Input input);
  int anyShift(int most);

  std::mt19937 random_;
};

} // namespace pcat::solver
