#pragma once

#include "formats/replay/replay.hpp"
#include "formats/saves/folders.hpp"
#include "formats/saves/progress.hpp"
#include "formats/saves/settings.hpp"

namespace pcat::formats {

/// The player's settings, progress and ghosts, and the files that keep them.
///
/// Nothing here throws. What cannot be written stays in memory, is tried again at the next save,
/// and is explained by `takeProblems`. Each save returns whether everything is now on disk.
class Saves {
public:
  /// Loads what is there.
  explicit Saves(Folders folders = userFolders());

  const Folders& folders() const { return folders_; }
  const Settings& settings() const { return settings_; }
  const Progress& progress() const { return progress_; }

  bool save(const Settings& settings);

  /// Merges `earned` into the progress. It may hold only what is new, or an edited copy of it all.
  bool save(const Progress& earned);

  /// Keeps a winning run as the level's ghost, unless a faster one for the same level is stored.
  bool saveGhost(const std::string& levelId, const Replay& run);

  /// The best run in the level with this id, if it was made with this `Level::hash`.
  std::optional<Replay> ghost(const std::string& levelId, std::uint64_t levelHash) const;

  /// Writes a new file in the replays folder, named after the level, and returns its path.
  /// A failure is explained by `takeProblems`, and not tried again.
  std::optional<std::filesystem::path> saveReplay(const Replay& replay);

  /// Tries again whatever is not on disk yet. Call it before quitting.
  bool flush();

  /// Sentences for the player on what went wrong, in loading or saving, since the last call.
  std::vector<std::string> takeProblems();

private:
  template <typename Action>
  bool attempt(std::string_view failure, Action action);
  void report(std::string problem);
  void writeSettingsFile();
  void writeProgressFile();
  void writeGhostFile(const std::filesystem::path& path, const Replay& run) const;

  Folders folders_;
  Settings settings_;
  Settings storedSettings_; ///< As last read or written.
  Progress progress_;
  Progress storedProgress_; ///< As last read or written.
  std::map<std::filesystem::path, Replay> unsavedGhosts_;
  std::vector<std::string> problems_;
};

} // namespace pcat::formats
