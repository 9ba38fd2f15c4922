#include "formats/saves/journal.hpp"

#include "formats/saves/ghosts.hpp"
#include "formats/saves/progress_file.hpp"
#include "formats/saves/save_file.hpp"

#include <fmt/core.h>

#include <chrono>
#include <fstream>
#include <random>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kProgressExtension = ".progress";
constexpr std::string_view kGhostExtension = ".ghost";

/// The name sorts by time, and no other copy of the game picks the same.
void addFile(const Folders& folders, std::string_view extension, const std::string& text) {
  try {
    makePrivateFolder(folders.journal());
  } catch (const std::system_error&) {
    return;
  }
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  const std::string name = fmt::format("{:020}-{:08x}{}", now, std::random_device()(), extension);
  std::ofstream(folders.journal() / name, std::ios::binary) << text;
}

} // namespace

void addToJournal(const Folders& folders, const Progress& earned) {
  addFile(folders, kProgressExtension, writeProgress(earned));
}

void addToJournal(const Folders& folders, const Replay& ghost) {
  addFile(folders, kGhostExtension, writeGhost(ghost));
}

Journal readJournal(const Folders& folders) {
  Journal journal;
  for (const fs::path& path : filesIn(folders.journal())) {
    try {
      if (path.extension() == kProgressExtension) {
        const SaveFile<Progress> file(path, parseProgress);
        journal.progress.merge(file.content().value_or(Progress{}));
        journal.progressFiles.push_back(path);
      } else if (path.extension() == kGhostExtension) {
        const SaveFile<Replay> file(path, parseGhost);
        if (file.content())
          journal.ghosts.push_back(*file.content());
        journal.ghostFiles.push_back(path);
      }
    } catch (const InputError&) {
      continue; // Another copy has just removed it, or it is for a newer pcat to take up.
    }
  }
  return journal;
}

void removeFromJournal(const std::vector<fs::path>& files) {
  std::error_code ignored; // Taking one up twice does no harm.
  for (const fs::path& file : files)
    fs::remove(file, ignored);
}

} // namespace pcat::formats
