#include "formats/saves/ghosts.hpp"

#include "formats/history/record_key.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/saves/own_levels.hpp"
#include "formats/saves/save_file.hpp"
#include "formats/words.hpp"
#include "sim/hasher.hpp"

#include <fmt/core.h>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

/// A ghost that is cut short would still be a replay, and one that no run could ever beat.
constexpr std::string_view kLastLine = "\n; end";

/// Levels in different folders may have one name and one key, so the whole id goes into the hash.
fs::path pathOf(const Folders& folders, const RecordId& record) {
  Hasher hasher;
  hasher.add(record.key);
  for (const unsigned char byte : record.levelId)
    hasher.add(byte);
  return folders.ghosts() /
         fmt::format("{}-{}.replay", fileStem(record.levelId), writeHash(hasher.value()));
}

/// The first release kept one ghost for each version of a level, whatever its constants.
fs::path firstPathOf(const Folders& folders, const std::string& firstId, std::uint64_t levelHash) {
  return folders.ghosts() / fmt::format("{}-{}.replay", asciiStem(firstId), writeHash(levelHash));
}

std::optional<Replay> readIfWhole(const fs::path& path) {
  try {
    return SaveFile<Replay>(path, parseGhost).content();
  } catch (const InputError&) {
    return std::nullopt; // The race is off. The player hears why if a save is then refused.
  }
}

} // namespace

RecordId recordIdOf(const Replay& run) {
  const std::uint64_t hash = run.levelHash.value_or(0);
  return {run.level, hash, recordKey(hash, run.tuning.value_or(TuningSheet{}))};
}

std::uint64_t firstKeyOf(const Replay& ghost) {
  return firstRecordKey(ghost.levelHash.value_or(0), ghost.tuning.value_or(TuningSheet{}));
}

Replay parseGhost(std::string_view text, std::string_view file) {
  Replay ghost = parseReplay(text, file);
  if (text.rfind(kLastLine) == std::string_view::npos)
    throw InputError(file, 0, "cut short");
  return ghost;
}

std::string writeGhost(const Replay& run) {
  return fmt::format("{}{}\n", writeReplay(run), kLastLine.substr(1));
}

bool isFaster(const Replay& run, const std::optional<Replay>& other) {
  return !other || lengthOf(run.script) < lengthOf(other->script);
}

std::optional<Replay> readGhost(const Folders& folders, const RecordId& record) {
  const std::optional<Replay> own = readIfWhole(pathOf(folders, record));
  const std::optional<Replay> first =
      readIfWhole(firstPathOf(folders, firstIdOf(record.levelId), record.levelHash));
  return first && firstKeyOf(*first) == record.key && isFaster(*first, own) ? first : own;
}

void storeGhost(const Folders& folders, const Replay& run) {
  const RecordId record = recordIdOf(run);
  const FolderLock lock(folders.ghosts());
  if (isFaster(run, readGhost(folders, record)))
    SaveFile<Replay>(pathOf(folders, record), parseGhost).replace(writeGhost(run));
}

std::vector<Replay> firstGhostsOf(const Folders& folders, const std::string& firstId) {
  std::vector<Replay> ghosts;
  for (const fs::path& path : filesIn(folders.ghosts())) {
    if (!path.filename().string().starts_with(asciiStem(firstId)))
      continue;
    std::optional<Replay> ghost = readIfWhole(path);
    if (ghost && path == firstPathOf(folders, firstId, ghost->levelHash.value_or(0)))
      ghosts.push_back(std::move(*ghost));
  }
  return ghosts;
}

} // namespace pcat::formats
