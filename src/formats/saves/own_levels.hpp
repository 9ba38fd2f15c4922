#pragma once

#include "formats/saves/folders.hpp"
#include "formats/saves/progress.hpp"

// The ids of levels that are files. The first release knew one by its file's name alone, as
// "own-NAME", so two files of one name shared their progress. Now its id is its whole path.

namespace pcat::formats {

std::string ownLevelId(const std::filesystem::path& file);

/// Whether the id is a path.
bool isOwnLevel(const std::string& id);

/// The id that the first release had for the same level.
std::string firstIdOf(const std::string& id);

/// Gives what is stored under each "own-NAME" to the file that it was earned in, where a ghost or
/// the levels folder shows which that is. The rest stays as it is.
void separateOwnLevels(Progress& progress, const Folders& folders);

/// Other ids under which the level `id` was played: "own-NAME", or a path that it has been moved
/// from. Each has a file of the same name, and a time under the same `recordKey`.
std::vector<std::string> formerIdsOf(const std::string& id, std::uint64_t key,
                                     const Progress& progress);

} // namespace pcat::formats
