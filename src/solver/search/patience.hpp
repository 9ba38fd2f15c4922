#pragma once

#include "solver/core/options.hpp"

namespace pcat::solver {

/// Decides when a search gives up. It is an allowance of work, which progress tops up.
class Patience {
public:
  /// `scale` is `Options::patience`.
  explicit Patience(double scale);

  void spend(Work work);

  /// A cat is this far from the target, in px. Getting nearer than ever is the best kind of
  /// progress.
  void noteDistance(int distance);

  // These keep a search going that has to head away from its target, as in a maze.
  void noteNewSpot();
  void noteNewFoothold();

  /// Whether it is a moment since a cat got nearer, or half of the usual allowance.
  bool isStuck() const;
  bool isLongStuck() const;

  bool isUsedUp() const { return left_ <= 0; }

private:
  void topUp(Work work);

  Work least_;
  Work full_;
  Work left_;
  Work sinceNearer_ = 0;
  int nearest_ = INT32_MAX;
  int lastMilestone_ = INT32_MAX;
};

} // namespace pcat::solver
