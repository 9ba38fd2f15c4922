#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

namespace pcat::formats::tiled {

/// How well an object's name or type says "start here": lower is better, and nothing if it holds
/// none of player, hero, start and spawn. So "PlayerSpawn" beats "enemy_spawn".
std::optional<std::size_t> startRank(const Object& object);

/// The best such object in the map, or null.
const Object* findStart(const Map& map);

/// The cell of the map where an object's feet are.
Area feetOf(const Object& object, Point cellSize);

/// Puts the cat at the map's start object, else on the leftmost floor, and notes which.
/// `area` is the part of the map that the level's rows show. Throws `InputError`.
void placeCat(LevelText& level, const Map& map, const Area& area);

} // namespace pcat::formats::tiled
