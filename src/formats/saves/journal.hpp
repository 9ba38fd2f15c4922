#pragma once

#include "formats/replay/replay.hpp"
#include "formats/saves/folders.hpp"
#include "formats/saves/progress.hpp"

// A proper save waits for a lock and for the disk, and the game may be killed meanwhile. So each
// thing earned is first put in a small file of its own, which waits for neither. The file is
// removed once the save is made. Any that a kill leaves behind is taken up at the next start.

namespace pcat::formats {

// A failure is let pass: the proper save follows, and that one is reported.
void addToJournal(const Folders& folders, const Progress& earned);
void addToJournal(const Folders& folders, const Replay& ghost);

/// What the journal holds, from any copy of the game.
struct Journal {
  Progress progress;
  std::vector<Replay> ghosts;
  std::vector<std::filesystem::path> progressFiles;
  std::vector<std::filesystem::path> ghostFiles;
};

/// A file that was cut short adds nothing, but is listed.
Journal readJournal(const Folders& folders);

void removeFromJournal(const std::vector<std::filesystem::path>& files);

} // namespace pcat::formats
