#pragma once

#include "formats/replay/replay.hpp"
#include "formats/saves/folders.hpp"
#include "formats/saves/mailbox.hpp"
#include "formats/saves/progress.hpp"
#include "formats/saves/settings.hpp"
#include "formats/saves/unfinished_run.hpp"
#include "text/translate.hpp"

namespace pcat::formats {

/// All that the player has earned, as the files have it.
struct StoredProgress {
  Progress progress;
  std::string damage; ///< What is wrong with progress.toml, or empty.
  bool lost = false;  ///< It is damaged, and has no good backup.
};

/// Changes no file. Throws `InputError` if progress.toml cannot be read, or is from a newer pcat.
StoredProgress readProgress(const Folders& folders);

/// The slow half of `Saves`: it reads and writes the files, and waits for each. Only one thread at
/// a time may use it. Nothing here throws, and what goes wrong is explained in `problems`.
class SaveStore {
public:
  /// Reads what is there, and changes no file.
  SaveStore(Folders folders, Mailbox<std::string>& problems);

  const Settings& settings() const { return settings_; }
  const Progress& progress() const { return progress_; }

  // Each takes something for the next `write`.
  void add(const Settings& settings);
  void add(const Progress& earned);
  void addGhost(const Replay& run);

  /// Has the next `write` also mend damaged files, and write down what an upgrade has brought.
  void addRepairs();

  /// Writes all that is not on disk yet. What fails is kept for the next time.
  void write();
  bool allWritten() const { return !settingsDue_ && !progressDue_ && ghosts_.empty(); }

  /// Writes a new file in the replays folder. A failure is not tried again.
  std::optional<std::filesystem::path> writeReplayFile(const Replay& replay);

  /// A failure is not tried again: the next checkpoint brings a newer run.
  void writeUnfinishedRun(const std::optional<UnfinishedRun>& run);

private:
  template <typename Action>
  bool attempt(text::Message failure, Action action);
  void reportDamage(const std::string& damage, bool lost);
  void loadSettings();
  void loadProgress();
  void writeSettingsFile();
  void writeProgressFile();

  Folders folders_;
  Mailbox<std::string>& problems_;
  std::vector<std::string> damageReported_;

  Settings settings_;
  Settings storedSettings_; ///< As last read or written.
  bool settingsDamaged_ = false;
  bool settingsDue_ = false;
  Progress progress_;
  bool progressDamaged_ = false;
  bool progressDue_ = false;
  std::vector<Replay> ghosts_;
};

} // namespace pcat::formats
