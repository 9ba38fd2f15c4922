#pragma once

#include "sim/level.hpp"

#include <span>

namespace pcat::solver {

/// The cells near a route that is known to work. A search for a better route keeps to them, and
/// leaves behind the part that it has passed.
class Corridor {
public:
  /// `path` has the cat's centre on each tick. The corridor reaches `tiles` to each side of it.
  Corridor(const Level& level, std::span<const Vec> path, int tiles);

  bool contains(Vec point) const { return at(point).last >= 0; }

  /// Notes that a cat is safely here.
  void advanceTo(Vec point) { progress_ = std::max(progress_, at(point).first); }

  /// The ticks that the known route takes to get as far as any cat has.
  Tick progress() const { return progress_; }

  /// Whether the known route had left here for good, a second before that.
  bool isBehind(Vec point) const { return at(point).last < progress_ - kTicksPerSecond; }

private:
  /// When the known route is near a cell.
  struct Visit {
    Tick first = -1;
    Tick last = -1;
  };

  const Visit& at(Vec point) const;

  const Level& level_;
  std::vector<Visit> visits_;
  Tick progress_ = 0;
};

} // namespace pcat::solver
