#pragma once

#include "formats/level/level_text.hpp"

#include <vector>

// The first release saved only a hash of each level, so its replays and best times need the levels
// themselves. assets/history/levels keeps them, whatever becomes of those in assets/levels.

namespace pcat::formats {

struct FirstLevel {
  std::string id;
  std::string_view text;

  Level build() const { return buildLevel(parseLevelText(text, id)); }
};

/// The campaign of the first release, in its order of play.
const std::vector<FirstLevel>& firstLevels();

/// The first release's level with this id, if it has this `Level::hash`.
std::optional<Level> findFirstLevel(std::string_view id, std::uint64_t hash);

} // namespace pcat::formats
