#pragma once

#include "formats/level/level_text.hpp"
#include "formats/tiled/map.hpp"

#include <tuple>

namespace pcat::formats::tiled {

/// How well an object says "start here". Lower is better, and earlier members count for more.
struct StartRank {
  bool isOtherThing = false;    ///< It names an enemy or an item. Any floor is a better start.
  bool hasOtherName = false;    ///< Only its class says "start" or "spawn", and its name does not.
  bool isVague = false;         ///< "BatSpawn" says less than the longer "PlayerSpawnPoint".
  std::size_t otherLetters = 0; ///< Beside the words that say so.
  std::size_t word = 0;         ///< Player, hero, start or spawn.

  auto inOrder() const {
    return std::tuple{isOtherThing, hasOtherName, isVague, otherLetters, word};
  }
  bool operator<(const StartRank& other) const { return inOrder() < other.inOrder(); }
};

/// Nothing if neither its name nor its class holds one of those words.
std::optional<StartRank> startRank(const Object& object);

/// The best such object in the map, or null.
const Object* findStart(const Map& map);

/// The cell of the map where an object's feet are.
Area feetOf(const Object& object, Point cellSize);

/// Puts the cat at the map's start object, else on the leftmost floor, and notes which.
/// `area` is the part of the map that the level's rows show. Throws `InputError`.
void placeCat(LevelText& level, const Map& map, const Area& area);

} // namespace pcat::formats::tiled
