#pragma once

#include "formats/tiled/properties.hpp"

// Other games mark tiles and objects with plain words, such as the class "Ladder" or the property
// "collides: false". This reads those words.

namespace pcat::formats::tiled {

/// Where words disagree, the later of these wins.
enum class Solidity { solid, air, oneWay };

/// What a class and properties say. If they say nothing, it is solid.
Solidity solidityOf(std::string_view className, const Properties& properties);

/// Whether they call it a slope. Which way it leans is written differently in every game.
bool isCalledSlope(std::string_view className, const Properties& properties);

/// The letters of a name, in lower case: "One-Way 2" and "one_way" both give "oneway".
std::string lettersOf(std::string_view name);

} // namespace pcat::formats::tiled
