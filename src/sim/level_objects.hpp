#pragma once

#include "sim/actor.hpp"
#include "sim/level_map.hpp"
#include "sim/object_state.hpp"

#include <map>

namespace pcat {

constexpr int kMaxActors = 100'000;
constexpr int kMaxObjectStates = 10'000;

/// What a level's glyphs stand for. Each `Mechanic::spawn` adds its part.
struct LevelObjects {
  CellSet things; ///< The cells that do something when overlapped.

  // Each in reading order.
  std::vector<CellPos> goals, fish, drops, checkpoints, signs;
  std::vector<Actor> actors;
  std::vector<Round> rounds;

  std::vector<ObjectState> states;         ///< `World::objects` at the start.
  std::map<std::string, int> statesByName; ///< For objects that find each other by name.
  std::vector<std::int32_t> items;         ///< For each cell: see `Level::itemAt`.
  std::vector<Wind> winds;                 ///< For each cell, or empty.
  Materials materials = 0;                 ///< Of all the level's solids.

  /// Both throw `LevelError` past their limit. `addState` returns the state's index.
  void addActor(CellPos cell, Actor actor);
  int addState(CellPos cell, const ObjectState& state);

  /// A cell's item is -1 until it is set.
  int item(const LevelMap& map, CellPos cell) const {
    return items.empty() ? -1 : items[map.indexOf(cell)];
  }
  void setItem(const LevelMap& map, CellPos cell, int number);
};

/// Throws `LevelError`.
LevelObjects spawnObjects(const LevelMap& map);

} // namespace pcat
