#pragma once

// How much a route is likely to cost a player, in ticks: its time, its presses and its risks.

#include "playtester/route.hpp"

#include <limits>
#include <optional>

namespace pcat::playtester {

using Cost = Fixed;

/// What each change of input costs, so that a needless one is not worth making.
constexpr Cost kCostOfChange = 10;

/// The risk in the timing of one change, or in the aim of one launch.
struct Risk {
  int cue = 0;
  bool inAim = false;
  int offCentre = 0; ///< The ticks or the angle from it to the middle of what works.
  Cost cost = 0;
  Cost costIfCentred = 0;
};

struct Assessment {
  std::vector<Risk> risks; ///< Only those that cost anything.
  Cost cost = 0;
  Cost costIfCentred = 0;

  /// What is left of the cost without the time and the presses.
  Cost riskCost() const;
};

/// When an assessment is no longer worth finishing: once the route would cost `limit` even if it
/// were centred. The changes round the waypoint `focus` are tried first, and until they are done
/// the others are taken to cost `elsewhere`.
struct CutOff {
  Cost limit = std::numeric_limits<Cost>::max();
  int focus = 0;
  Cost elsewhere = 0;

  bool isInFocus(int cue) const { return std::abs(cue - focus) <= kTicksPerSecond * 2 / 3; }
};

/// Tries each change from the waypoint `from` on, early and late.
std::optional<Assessment> assess(Game& game, const Route& route, int from, const CutOff& cutOff);

/// The same, to the end.
Assessment assess(Game& game, const Route& route, int from = 0);

} // namespace pcat::playtester
