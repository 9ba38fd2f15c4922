#pragma once

#include "pcat/fixed.hpp"
#include "sim/input.hpp"

namespace pcat::game {

/// A script that can be read at any tick, so whoever plays it can be rewound.
class Tape {
public:
  /// The script's first line begins at the tick `start`.
  explicit Tape(Script script, Tick start = 0);

  bool covers(Tick tick) const { return tick >= start_ && tick < end(); }
  Tick end() const { return ends_.empty() ? start_ : ends_.back(); }

  /// The tape must cover the tick.
  Input at(Tick tick) const;

private:
  Script script_;
  Tick start_;
  std::vector<Tick> ends_; ///< The tick at which each line is over.
};

} // namespace pcat::game
