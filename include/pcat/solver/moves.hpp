#pragma once

#include "pcat/sim/input.hpp"
#include "pcat/sim/world.hpp"

namespace pcat::solver {

/// How finely one pass of the search tells states apart, and how finely it aims.
struct Grain {
  Fixed position;
  Fixed speed;
  Tick phase;
  int aim; ///< Hundredths of a degree.
  int powers;
};

/// Fills `moves` with the inputs that are worth holding next.
void listMoves(const World& world, const Level& level, const Tuning& tuning, const Grain& grain,
               std::vector<Input>& moves);

/// Where the lifts and creatures round the cat are in their timetables. With none it is 0.
std::uint64_t phaseOf(const World& world, const Level& level, const Tuning& tuning, Tick grain);

/// Equal for cats that are so alike that only one need be followed up.
std::uint64_t likenessOf(const Cat& cat, const Tuning& tuning, const Grain& grain);

/// Equal for cats that are in the same cell, doing roughly the same thing.
std::uint64_t situationOf(const Cat& cat);

} // namespace pcat::solver
