#pragma once

#include "formats/saves/ghosts.hpp"
#include "formats/saves/save_store.hpp"
#include "formats/saves/worker.hpp"

namespace pcat::formats {

/// The player's settings, progress and ghosts, as the game sees them.
///
/// Nothing here throws, and a save returns at once: other threads do the writing. What cannot be
/// written stays in memory, is tried again at the next save, and is explained by `takeProblems`.
class Saves {
public:
  /// Loads what is there, and changes no file.
  explicit Saves(Folders folders = userFolders());

  /// Call it once the player can be shown `takeProblems`. It sets damaged files aside, and
  /// finishes any save that a kill cut short.
  void start();

  const Folders& folders() const { return folders_; }
  const Settings& settings() const { return settings_; }
  const Progress& progress() const { return progress_; }

  void save(const Settings& settings);

  /// Merges `earned` into the progress. It may hold only what is new, or an edited copy of it all.
  void save(const Progress& earned);

  /// Writes a new file in the replays folder, named after the level. See `takeSavedReplays`.
  void save(const Replay& replay);

  /// Keeps a winning run as the ghost of its record, unless that has one as fast. The run's
  /// `level` is its level's id.
  void saveGhost(const Replay& run);

  std::optional<Replay> ghost(const RecordId& record) const;

  /// The run that was left unfinished, if it was in the level with that id.
  const UnfinishedRun* unfinishedRunIn(std::string_view levelId) const;

  /// Takes the place of any other. Nothing forgets it.
  void saveUnfinishedRun(std::optional<UnfinishedRun> run);

  /// Waits for the disk, tries again whatever failed, and says whether all is now saved.
  /// Call it before quitting.
  bool flush();

  /// Sentences for the player on what went wrong, in loading or saving, since the last call.
  std::vector<std::string> takeProblems() { return problems_.take(); }

  /// The replays that have reached the disk since the last call.
  std::vector<std::filesystem::path> takeSavedReplays() { return savedReplays_.take(); }

private:
  /// Has the writer's thread make `change` to the store, and then write.
  void write(std::function<void()> change);

  Mailbox<std::string> problems_;
  Mailbox<std::filesystem::path> savedReplays_;
  SaveStore store_; ///< It belongs to `writer_` whenever that has a job.

  Folders folders_;
  Settings settings_;
  Progress progress_;
  std::optional<UnfinishedRun> unfinishedRun_;
  std::vector<Replay> ghosts_; ///< Those saved since the start, which may not be on disk yet.

  // These come last, so that they finish their jobs while all of the above is still there.
  Worker writer_;
  Worker journalWriter_; ///< It never waits behind a slow save. See journal.hpp.
};

} // namespace pcat::formats
