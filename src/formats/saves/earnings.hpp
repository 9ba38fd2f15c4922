#pragma once

#include "formats/saves/progress.hpp"
#include "formats/source/pack.hpp"

// A medal follows from a time and a par, a count of fish from the fish that a level has, and an
// open level from the order of play. Any of those may change in a later version. So what follows
// from them is written down too, and can then only grow.

namespace pcat::formats {

/// Brings the count of fish up to what `earned` is worth in `level`. A fish that has been moved or
/// taken out since it was caught still counts.
void creditFish(LevelProgress& earned, const Level& level);

/// The same, and the medal too.
void credit(LevelProgress& earned, const Level& level);

/// The fish that have been caught in the levels of one world.
int fishCaughtIn(const Pack& pack, Theme world, const Progress& progress);

/// How many of its world's fish open the night level at `index`: six for the first, six more for
/// each one after it, and never more than there are to catch by then.
int fishToOpen(const Pack& pack, int index);

/// Whether the level select offers the level at `index`: any that was ever open or played, the
/// first, the one on the way after each that was finished or skipped, and a night level whose fish
/// are caught. So a win from the command line opens no earlier level.
bool isOpen(const Pack& pack, int index, const Progress& progress);

/// Writes down all that `progress` is worth in the campaign as it is now.
void creditCampaign(Progress& progress);

/// The same for progress in format 1, which stored none of it, by the levels of the first release.
void creditFirstCampaign(Progress& progress);

} // namespace pcat::formats
