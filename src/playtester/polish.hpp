#pragma once

#include "playtester/follow.hpp"
#include "playtester/random.hpp"

namespace pcat::playtester {

/// The waypoints of `route` before `start`, then those that `tryout` plays from there, and last the
/// end of `route` itself. The cat only comes close to that one, but it keeps the goal from
/// drifting.
Route withTryout(Game& game, const Route& route, int start, const Tryout& tryout);

/// Makes a few seconds of route easier to play, and leaves its two ends where they are. Only
/// changes between the waypoints `from` and `to` are tried out. It stops once nothing in it is
/// risky, or after about `allowance` of work, or less if the risk is small.
Route polish(Game& game, Random& random, Route route, int from, int to, Work allowance);

} // namespace pcat::playtester
