#pragma once

#include "playtester/route.hpp"

namespace pcat::playtester {

/// Places in which a live cat can come to rest, and from which it cannot reach the goal.
/// There is one cell for each.
struct Pitfalls {
  std::vector<CellPos> traps;    ///< It cannot reach its death either.
  std::vector<CellPos> deadEnds; ///< Its only way out is to die on purpose.
};

/// They are looked for by random play, which sets off from all along `route` and from every new
/// place that it comes to, for about `budget` of work. The solver has the last word on each.
Pitfalls findPitfalls(Game& game, const Route& route, Work budget);

} // namespace pcat::playtester
