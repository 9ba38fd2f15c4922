#pragma once

// Random terrain, tuning and input, all from a seed.

#include "sim/step.hpp"
#include "support/dice.hpp"

#include <string>

namespace pcat::test {

using Grid = std::vector<std::string>;

constexpr std::string_view kBlocksAndSlopes = "###/\\abcdF7-";
constexpr std::string_view kFormat1Tiles = "#####//\\\\abcdF7--IIRR%%ryugp12345*C^v<>|Swok";
constexpr std::string_view kEveryTile =
    "#####//\\\\abcdF7--IIRR%%ryugp12345*C^v<>|SwokAY{}(())DDTTBBBmm";

/// Creatures that need no track. Each is put wherever the level accepts it.
constexpr std::string_view kLooseCreatures = "KKJO";

/// The rest need more care in placing, or end the run.
constexpr std::string_view kPlacedTiles = "@G?=~+VHWXx";

enum class Rules : std::uint8_t {
  format1, ///< Only the tiles and constants that format 1 had. These runs must never change.
  today,
};

/// A jumble of these glyphs with a cat in it, and mostly with a floor.
Grid randomTerrain(Dice& dice, std::string_view glyphs);

/// Adds lifts and creatures, with their tracks.
void addRandomActors(Dice& dice, Grid& grid);

/// The tests' tuning with some constants anywhere in their ranges, ends included.
Tuning randomTuning(Dice& dice, Rules rules = Rules::today);

Script randomScript(Dice& dice, Tick ticks);

/// A level with everything in it, a tuning and a script.
struct Chaos {
  Grid grid;
  LevelInfo info;
  Tuning tuning;
  Script script;
  Layers layers;

  Level level() const { return Level{grid, info, layers}; }
};

void addRandomZones(Dice& dice, Chaos& chaos);
void addRandomCreatures(Dice& dice, Chaos& chaos, std::string_view glyphs);

/// Three rounds of it, with marks, in small arenas.
void addRandomBoss(Dice& dice, Chaos& chaos, BossKind kind);

void addRandomSettings(Dice& dice, Chaos& chaos);

Chaos randomChaos(std::uint64_t seed, Tick ticks, Rules rules = Rules::today);

/// Plays it under the eye of the `LawChecker`. Gives an account of the first broken law, or
/// nothing.
std::string firstBrokenLaw(const Chaos& chaos);

/// A hash of every tick of many runs. It must not depend on the compiler.
std::uint64_t goldenHash(Rules rules, std::uint64_t seeds = 200);

} // namespace pcat::test
