#include "formats/saves/unfinished_run.hpp"

#include "formats/saves/ghosts.hpp"
#include "formats/saves/save_file.hpp"

namespace pcat::formats {
namespace {

/// A comment, so that the file is a replay like any other.
constexpr std::string_view kAssistedLine = "\n; assisted\n";

UnfinishedRun parseUnfinishedRun(std::string_view text, std::string_view file) {
  return {parseGhost(text, file), text.ends_with(kAssistedLine)};
}

} // namespace

std::optional<UnfinishedRun> readUnfinishedRun(const Folders& folders) {
  try {
    return SaveFile<UnfinishedRun>(folders.unfinishedRunFile(), parseUnfinishedRun).content();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void storeUnfinishedRun(const Folders& folders, const std::optional<UnfinishedRun>& run) {
  const FolderLock lock(folders.data);
  if (!run)
    std::filesystem::remove(folders.unfinishedRunFile());
  else
    replaceFile(folders.unfinishedRunFile(),
                writeGhost(run->replay).append(run->assisted ? kAssistedLine : ""));
}

} // namespace pcat::formats
