#pragma once

#include "sim/level.hpp"
#include "sim/objects/crumbling_block.hpp"

#include <array>
#include <vector>

namespace pcat {

enum class Status : std::uint8_t { playing, dead, won };

enum class Harm : std::uint8_t { none, spikes, pit, pipe, creature, crushed, retry };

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

  Cracks cracks;

  /// A bit for each fish and drop, by `Level::itemAt`. What is taken stays taken after a death.
  BitSet taken;
  std::array<int, kColours> dropsLeft{}; ///< A colour's gates are open when it has none.

  bool hasBell = false;             ///< The cat can pounce.
  std::vector<ObjectState> objects; ///< Doors, moths, dogs and all else with state of its own.
  int timedDoor = -1;         ///< The index there of the doors that were last opened for a time.
  bool gravityTurned = false; ///< A boss has exchanged usual and reversed gravity everywhere.

  friend bool operator==(const World&, const World&) = default;

  auto fields() const {
    return std::tuple{field(cat),
                      field<Meaning::timestamp>(tick),
                      field(status),
                      field<Meaning::statistic>(harm),
                      field<Meaning::statistic>(diedAt),
                      field<Meaning::statistic>(checkpoint),
                      field<Meaning::statistic>(checkpointForm),
                      field<Meaning::statistic>(deaths),
                      field<Meaning::statistic>(fish),
                      field<Meaning::statistic>(score),
                      field(cracks),
                      field(taken),
                      field<Meaning::derived>(dropsLeft),
                      field(hasBell),
                      field(objects),
                      field<Meaning::statistic>(timedDoor),
                      field(gravityTurned)};
  }

  /// The state of one object, which must be of that type.
  template <typename State>
  const State& state(int index) const {
    return std::get<State>(objects[index]);
  }
  template <typename State>
  State& state(int index) {
    return std::get<State>(objects[index]);
  }

  /// The zone in a cell as it is now.
  Zone zoneAt(const LevelMap& map, CellPos cell) const {
    const Zone drawn = map.zone(cell);
    if (gravityTurned && drawn == Zone::none)
      return Zone::reversed;
    return gravityTurned && drawn == Zone::reversed ? Zone::none : drawn;
  }

  /// The crack in the crumbling block in that cell, or null while it is whole.
  const Crack* crackAt(CellPos cell) const;
};

/// The world at tick 0.
World startWorld(const Level& level, const Tuning& tuning);

/// Puts a fresh cat at the checkpoint, mends the crumbling blocks, and resets the objects.
void respawn(World& world, const Level& level, const Tuning& tuning);

/// `world` taken over to an edited level. The cat stays where it is, or goes to the start if it
/// no longer fits there.
World transplant(const World& world, const Level& level, const Tuning& tuning);

/// The same on every machine, and different for any two worlds that differ.
std::uint64_t hashOf(const World& world);

} // namespace pcat
