#pragma once

#include "formats/replay/replay.hpp"
#include "formats/saves/folders.hpp"

namespace pcat::formats {

/// The last run that was left beyond a checkpoint. "Continue" plays it again unseen, and carries
/// on.
struct UnfinishedRun {
  Replay replay; ///< Its `level` is its level's id.
  bool assisted = false;
};

/// Nothing if there is none, or it cannot be read: the level then starts from its beginning.
std::optional<UnfinishedRun> readUnfinishedRun(const Folders& folders);

/// Given nothing, it removes the file. Throws if it cannot.
void storeUnfinishedRun(const Folders& folders, const std::optional<UnfinishedRun>& run);

} // namespace pcat::formats
