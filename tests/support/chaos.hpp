#pragma once

// Random terrain, tuning and input, all from a seed.

#include "sim/step.hpp"
#include "support/dice.hpp"

#include <string>

namespace pcat::test {

using Grid = std::vector<std::string>;

constexpr std::string_view kBlocksAndSlopes = "###/\\abcdF7-";
constexpr std::string_view kEverything = "#####//\\\\abcdF7--IIRR%%ryugp12345*C^v<>|Swok";

/// A jumble of these glyphs with a cat in it, and mostly with a floor.
Grid randomTerrain(Dice& dice, std::string_view glyphs);

/// Adds lifts and creatures, with their tracks.
void addRandomActors(Dice& dice, Grid& grid);

/// The tests' tuning with some constants anywhere in their ranges, ends included.
Tuning randomTuning(Dice& dice);

Script randomScript(Dice& dice, Tick ticks);

/// A level with everything in it, a tuning and a script.
struct Chaos {
  Grid grid;
  LevelInfo info;
  Tuning tuning;
  Script script;
};

Chaos randomChaos(std::uint64_t seed, Tick ticks);

/// Plays it under the eye of the `LawChecker`. Gives an account of the first broken law, or
/// nothing.
std::string firstBrokenLaw(const Chaos& chaos);

/// A hash of every tick of many runs. It must not depend on the compiler.
std::uint64_t goldenHash();

} // namespace pcat::test
