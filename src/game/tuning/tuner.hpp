#pragma once

#include "game/tuning/presets.hpp"

#include <map>

namespace pcat::game {

/// Edits the player's changes to the constants, as the tuning panel asks.
class Tuner {
public:
  /// Both must outlive it, so that the next tuner goes on where this one stopped.
  Tuner(solver::Changes& changes, bool& keepsHeights)
      : changes_(changes), keepsHeights_(keepsHeights) {}

  /// Tells it the constants that the level brings, which the changes are laid over.
  void setOwn(TuningSheet own);

  const TuningSheet& own() const { return own_; }
  const solver::Changes& changes() const { return changes_; }
  TuningSheet sheet() const;

  void set(const Constant& constant, double value);
  void reset(const Constant& constant) { set(constant, own_.get(constant)); }

  /// While on, the launch speeds follow gravity, so that jumps, springs and bounces stay as high.
  /// Turning it on also gives back the heights that an earlier change of gravity took.
  void keepHeights(bool on);
  bool keepsHeights() const { return keepsHeights_; }

  /// The index of the preset that the constants match, if any.
  std::optional<std::size_t> preset() const;
  void choosePreset(std::size_t index);

private:
  void store(const Constant& constant, double value);
  void noteHeight(const Constant& speed, const TuningSheet& sheet);
  void noteHeights();
  void restoreHeights();

  solver::Changes& changes_;
  bool& keepsHeights_;
  TuningSheet own_;

  /// The height for each launch speed, in px. Going by these and not by the last speed keeps
  /// rounding from adding up while gravity is dragged to and fro.
  std::map<const Constant*, double> heights_;
};

} // namespace pcat::game
