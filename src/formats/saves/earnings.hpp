#pragma once

#include "formats/saves/progress.hpp"
#include "sim/level.hpp"

#include <span>

// A medal follows from a time and a par, a count of fish from the fish that a level has, and an
// open level from the order of play. Any of those may change in a later version. So what follows
// from them is written down too, and can then only grow.

namespace pcat::formats {

/// Brings the count of fish up to what `earned` is worth in `level`. A fish that has been moved or
/// taken out since it was caught still counts.
void creditFish(LevelProgress& earned, const Level& level);

/// The same, and the medal too.
void credit(LevelProgress& earned, const Level& level);

/// Whether the level select offers the level at `index` of `ids`, which are in order of play: the
/// first, any that was ever open or played, and the one after each that was finished or skipped.
/// So a win from the command line opens no earlier level.
bool isOpen(std::span<const std::string> ids, int index, const Progress& progress);

/// The ids of the built-in levels, in order of play.
const std::vector<std::string>& campaignIds();

/// Writes down all that `progress` is worth in the campaign as it is now.
void creditCampaign(Progress& progress);

/// The same for progress in format 1, which stored none of it, by the levels of the first release.
void creditFirstCampaign(Progress& progress);

} // namespace pcat::formats
