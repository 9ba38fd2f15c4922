#pragma once

#include "formats/saves/progress.hpp"
#include "formats/source/pack.hpp"

#include <optional>

namespace pcat::game {

/// A run against the clock through several levels of a pack. The clock counts only ticks of play,
/// those before a restart among them.
struct Speedrun {
  std::optional<Theme> world; ///< Nothing for the whole pack.
  std::vector<int> levels;    ///< Their places in the pack.
  std::uint64_t key = 0;      ///< Of its record. It changes if any of its levels does.
  std::vector<Tick> best;     ///< The splits of the record that it set out to beat, if any.

  std::vector<Tick> splits; ///< The clock at the end of each level so far.
  Tick clock = 0;           ///< When the present go at a level began.
  bool clean = true;        ///< It has had no help, so it can set a record.

  bool over() const { return splits.size() == levels.size(); }

  /// The place of the level that is being played.
  int level() const { return levels.at(splits.size()); }

  /// How far the split of that level is behind the record's, if there is a record.
  std::optional<Tick> gapAt(std::size_t leg) const {
    return leg < best.size() ? std::optional{splits.at(leg) - best[leg]} : std::nullopt;
  }

  /// Back at its start.
  Speedrun afresh() const { return {world, levels, key, best}; }
};

/// Through the levels on the way, in one world or in all.
Speedrun speedrunOf(const formats::Pack& pack, std::optional<Theme> world,
                    const formats::Progress& progress);

} // namespace pcat::game
