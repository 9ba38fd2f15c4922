#pragma once

#include "pcat/small_list.hpp"
#include "sim/cat.hpp"
#include "sim/level.hpp"

#include <array>
#include <vector>

namespace pcat {

enum class Status : std::uint8_t { playing, dead, won };

enum class Harm : std::uint8_t { none, spikes, pit, pipe, creature, crushed, retry };

/// A crumbling block that has been stood on.
struct Crack {
  CellPos place;
  Tick since;

  friend bool operator==(const Crack&, const Crack&) = default;

  bool fallenAt(Tick tick, const Tuning& tuning) const {
    return tick - since > tuning.crumble_time;
  }
};

/// Everything about a level that changes. It is a plain value: copy it to keep a moment.
struct World {
  Cat cat;
  Tick tick = 0;
  Status status = Status::playing;
  Harm harm = Harm::none; ///< Why the cat is dead.
  Tick diedAt = 0;

  CellPos checkpoint{}; ///< Where the cat comes back. At first it is the start.
  Form checkpointForm = Form::walk;

  int deaths = 0;
  int fish = 0;
  int score = 0; ///< Pipes passed in endless mode.

  std::array<int, kColours> dropsLeft{}; ///< A colour's gates are open when it has none.
  SmallList<Crack, 24> cracks;           ///< Oldest first.

  /// A bit for each fish and drop, by `Level::itemAt`. What is taken stays taken after a death.
  std::vector<bool> taken;

  friend bool operator==(const World&, const World&) = default;

  /// The crack in the crumbling block at `place`, or null while it is whole.
  const Crack* crackAt(CellPos place) const;
};

/// The world at tick 0.
World startWorld(const Level& level, const Tuning& tuning);

/// Puts a fresh cat at the checkpoint, and mends the crumbling blocks.
void respawn(World& world, const Level& level, const Tuning& tuning);

/// `world` taken over to an edited level. The cat stays where it is, or goes to the start if it
/// no longer fits there.
World transplant(const World& world, const Level& level, const Tuning& tuning);

/// The same on every machine, and different for any two worlds that differ.
std::uint64_t hashOf(const World& world);

} // namespace pcat
