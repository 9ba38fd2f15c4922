#pragma once

#include "sim/level_objects.hpp"

namespace pcat {

struct StepContext;
struct Surroundings;

/// The cat's path met a cell that holds a thing.
struct Touch {
  CellPos cell;
  Tile tile;
  bool fresh; ///< Whether the cat was clear of it when the tick began.
};

/// What a tile does. Each is defined in its own file in objects/, and sets only what it needs.
struct Mechanic {
  /// Called for each of its cells when a level is built. It may throw `LevelError`.
  void (*spawn)(const LevelMap& map, CellPos cell, LevelObjects& objects) = nullptr;

  /// For a `Role::thing`: what happens when the cat overlaps it.
  void (*touch)(StepContext& context, const Touch& touch) = nullptr;

  /// For a `Role::solid` that comes and goes, and so has a `Material` of its own.
  bool (*isOpen)(const Surroundings& around, CellPos cell) = nullptr;

  /// What a level may choose for it.
  std::span<const Setting> settings = {};
};

/// Null for a value that is no `Tile`.
const Mechanic* findMechanic(Tile tile);

const Mechanic& mechanicOf(Tile tile);

} // namespace pcat
