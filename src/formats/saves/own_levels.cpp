#include "formats/saves/own_levels.hpp"

#include "formats/saves/ghosts.hpp"

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFirstPrefix = "own-";

bool isThere(const fs::path& file) {
  std::error_code ignored;
  return exists(file, ignored);
}

/// What each file earned of `shared`, by the file's id. Only times can be told apart.
std::map<std::string, LevelProgress> divide(const std::string& firstId, const LevelProgress& shared,
                                            const Folders& folders) {
  std::map<std::uint64_t, std::string> owners; // Of each time that has a ghost.
  for (const Replay& ghost : firstGhostsOf(folders, firstId))
    if (isOwnLevel(ghost.level) && firstIdOf(ghost.level) == firstId)
      owners[firstKeyOf(ghost)] = ownLevelId(ghost.level);

  std::map<std::string, LevelProgress> shares;
  for (const auto& [key, id] : owners)
    shares[id] = shared;
  const fs::path inFolder = folders.levels() / firstId.substr(kFirstPrefix.size());
  if (shares.empty() && isThere(inFolder))
    shares[ownLevelId(inFolder)] = shared;

  for (auto& [id, share] : shares)
    for (const auto& [key, owner] : owners)
      if (owner != id)
        share.bestTimes.erase(key);
  return shares;
}

} // namespace

std::string ownLevelId(const fs::path& file) {
  std::error_code error;
  const fs::path path = absolute(file, error);
  const fs::path folder = weakly_canonical(path.parent_path(), error);
  return (error ? path : folder / path.filename()).string();
}

bool isOwnLevel(const std::string& id) { return fs::path(id).is_absolute(); }

std::string firstIdOf(const std::string& id) {
  return isOwnLevel(id) ? std::string(kFirstPrefix) + fs::path(id).filename().string() : id;
}

void separateOwnLevels(Progress& progress, const Folders& folders) {
  Progress separated;
  std::erase_if(progress.levels, [&](const auto& entry) {
    const auto& [id, shared] = entry;
    if (!id.starts_with(kFirstPrefix))
      return false;
    const std::map<std::string, LevelProgress> shares = divide(id, shared, folders);
    separated.merge({.levels = shares});
    return !shares.empty();
  });
  progress.merge(separated);
}

std::vector<std::string> formerIdsOf(const std::string& id, std::uint64_t key,
                                     const Progress& progress) {
  std::vector<std::string> ids;
  for (const auto& [other, earned] : progress.levels)
    if (other != id && earned.bestTime(key) && firstIdOf(other) == firstIdOf(id) &&
        !(isOwnLevel(other) && isThere(other)))
      ids.push_back(other);
  return ids;
}

} // namespace pcat::formats
