#pragma once

#include "solver/solver.hpp"

namespace pcat::solver {

/// Something that should be true of a level.
struct Claim {
  enum class Kind : std::uint8_t {
    goal,       ///< The cat can reach the goal.
    fish,       ///< It can take this fish and still reach the goal, if need be after a retry.
    checkpoint, ///< It can reach this checkpoint, and the goal after coming back there.
  };

  Kind kind = Kind::goal;
  CellPos place{}; ///< Of the fish or checkpoint.
};

/// The goal first. If `thorough`, every fish and every checkpoint follow.
std::vector<Claim> claimsOf(const Level& level, bool thorough);

struct Proof {
  Result search;        ///< The last one made. Its verdict is that of the whole claim.
  Script route;         ///< All the way from the start, retries included.
  Tick ticks = 0;       ///< How long `route` takes to get there.
  bool arrived = false; ///< The fish or checkpoint was reached, so the last search led on from it.
};

/// `options` go for each of the up to three searches. Any number of proofs can run at once.
Proof prove(const Level& level, const Tuning& tuning, const Claim& claim,
            const Options& options = {});

} // namespace pcat::solver
