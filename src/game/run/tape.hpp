#pragma once

#include "pcat/fixed.hpp"
#include "sim/input.hpp"

namespace pcat::game {

/// A script that can be read at any tick, so whoever plays it can be rewound.
class Tape {
public:
  /// The script's first line begins at the tick `start`.
  explicit Tape(Script script, Tick start = 0);

  bool covers(Tick tick) const { return tick >= start_ && tick < end_; }
  Tick end() const { return end_; }

  /// The tape must cover the tick.
  Input at(Tick tick) const;

private:
  Script script_;
  Tick start_;
  Tick end_;

  // The line that was last read, and the tick at which it begins. The next is nearly always there.
  mutable std::size_t line_ = 0;
  mutable Tick lineStart_;
};

} // namespace pcat::game
