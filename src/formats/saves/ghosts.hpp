#pragma once

#include "formats/replay/replay.hpp"
#include "formats/saves/folders.hpp"

// The files in the ghosts folder: one replay for each record.

namespace pcat::formats {

/// Which record a ghost belongs to.
struct RecordId {
  std::string levelId;
  std::uint64_t levelHash = 0;
  std::uint64_t key = 0; ///< The `recordKey`.

  friend bool operator==(const RecordId&, const RecordId&) = default;
};

/// For a winning run whose `level` is its level's id.
RecordId recordIdOf(const Replay& run);

/// Throws `InputError`, also for a ghost that is cut short.
Replay parseGhost(std::string_view text, std::string_view file);
std::string writeGhost(const Replay& run);

/// Whether `run` takes fewer ticks than `other`, or there is no other.
bool isFaster(const Replay& run, const std::optional<Replay>& other);

/// The fastest whole ghost of a record, from this release or the first.
std::optional<Replay> readGhost(const Folders& folders, const RecordId& record);

/// Stores `run`, unless its record has a ghost that is as fast. Throws if it cannot.
void storeGhost(const Folders& folders, const Replay& run);

/// The ghosts that the first release kept for the level with this id, in any version of it.
std::vector<Replay> firstGhostsOf(const Folders& folders, const std::string& firstId);

/// The key of the record that one of those belongs to.
std::uint64_t firstKeyOf(const Replay& ghost);

} // namespace pcat::formats
