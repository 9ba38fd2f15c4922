#include "formats/saves/save_store.hpp"

#include "formats/saves/earnings.hpp"
#include "formats/saves/ghosts.hpp"
#include "formats/saves/journal.hpp"
#include "formats/saves/own_levels.hpp"
#include "formats/saves/progress_file.hpp"
#include "formats/saves/save_file.hpp"

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;
using text::mark;
using text::tr;

Progress progressIn(const BackedUpFile<Progress>& file, const Folders& folders) {
  Progress progress = file.content().value_or(Progress{});
  separateOwnLevels(progress, folders);
  return progress;
}

} // namespace

StoredProgress readProgress(const Folders& folders) {
  // The journal comes first: what a running game takes out of it is in the file by then.
  const Journal journal = readJournal(folders);
  const BackedUpFile<Progress> file(folders.progressFile(), parseProgress);
  Progress progress = progressIn(file, folders);
  progress.merge(journal.progress);
  return {std::move(progress), file.damage(), file.damaged() && !file.content()};
}

template <typename Action>
bool SaveStore::attempt(text::Message failure, Action action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    problems_.add(tr(failure, {{"cause", error.what()}}));
    return false;
  }
}

SaveStore::SaveStore(Folders folders, Mailbox<std::string>& problems)
    : folders_(std::move(folders)), problems_(problems) {
  attempt(mark("Settings could not be loaded. {cause}"), [this] { loadSettings(); });
  attempt(mark("Progress could not be loaded. {cause}"), [this] { loadProgress(); });
}

void SaveStore::loadSettings() {
  const BackedUpFile<Settings> file(folders_.settingsFile(), parseSettings);
  settings_ = storedSettings_ = file.content().value_or(Settings{});
  settingsDamaged_ = file.damaged();
  reportDamage(file.damage(), !file.content());

  std::string names;
  for (const std::string& key : settings_.unknownKeys)
    names += (names.empty() ? "" : ", ") + inQuotes(key);
  if (!names.empty())
    problems_.add(text::trPlural("settings.toml has an unknown key, which is kept: {keys}",
                                 "settings.toml has unknown keys, which are kept: {keys}",
                                 std::ssize(settings_.unknownKeys), {{"keys", names}}));
}

void SaveStore::loadProgress() {
  StoredProgress stored = readProgress(folders_);
  progress_ = std::move(stored.progress);
  progressDamaged_ = !stored.damage.empty();
  reportDamage(stored.damage, stored.lost);
}

void SaveStore::reportDamage(const std::string& damage, bool lost) {
  if (damage.empty() || std::count(damageReported_.begin(), damageReported_.end(), damage) > 0)
    return;
  damageReported_.push_back(damage);
  constexpr text::Message kLost = mark("A damaged save has no backup, and is kept aside. {cause}");
  constexpr text::Message kReplaced =
      mark("A damaged save was replaced by its backup, and is kept aside. {cause}");
  problems_.add(tr(lost ? kLost : kReplaced, {{"cause", damage}}));
}

void SaveStore::add(const Settings& settings) {
  settingsDue_ = settingsDue_ || settings != settings_;
  settings_ = settings;
}

void SaveStore::add(const Progress& earned) {
  progress_.merge(earned);
  progressDue_ = true;
}

void SaveStore::addGhost(const Replay& run) {
  if (std::find(ghosts_.begin(), ghosts_.end(), run) == ghosts_.end())
    ghosts_.push_back(run);
}

void SaveStore::addRepairs() {
  settingsDue_ = settingsDue_ || settingsDamaged_;
  progressDue_ = progressDue_ || progressDamaged_;
  if (progress_ == Progress{})
    return;
  Progress credited = progress_;
  creditCampaign(credited);
  if (credited != progress_)
    add(credited);
}

void SaveStore::write() {
  const Journal journal = readJournal(folders_);
  if (!journal.progressFiles.empty())
    add(journal.progress);
  for (const Replay& ghost : journal.ghosts)
    addGhost(ghost);

  if (progressDue_)
    attempt(mark("Progress could not be saved. {cause}"), [this] { writeProgressFile(); });
  if (!progressDue_)
    removeFromJournal(journal.progressFiles);

  std::erase_if(ghosts_, [this](const Replay& run) {
    return attempt(mark("A ghost could not be saved. {cause}"), [&] { storeGhost(folders_, run); });
  });
  if (ghosts_.empty())
    removeFromJournal(journal.ghostFiles);

  if (settingsDue_)
    attempt(mark("Settings could not be saved. {cause}"), [this] { writeSettingsFile(); });
}

// Each of these reads its file again under the lock, for another copy of the game may have saved.

void SaveStore::writeSettingsFile() {
  const FolderLock lock(folders_.config);
  const BackedUpFile<Settings> file(folders_.settingsFile(), parseSettings);
  reportDamage(file.damage(), !file.content());
  // If the file has gone, what this copy knows is better than the defaults.
  const Settings stored = file.content().value_or(storedSettings_);
  file.replace(writeSettings(withChanges(stored, storedSettings_, settings_)));
  storedSettings_ = settings_;
  settingsDue_ = false;
}

void SaveStore::writeProgressFile() {
  const FolderLock lock(folders_.data);
  const BackedUpFile<Progress> file(folders_.progressFile(), parseProgress);
  reportDamage(file.damage(), !file.content());
  Progress merged = progressIn(file, folders_);
  merged.merge(progress_);
  creditCampaign(merged);
  if (file.damaged() || merged != file.content())
    file.replace(writeProgress(merged));
  progress_ = std::move(merged);
  progressDue_ = false;
}

void SaveStore::writeUnfinishedRun(const std::optional<UnfinishedRun>& run) {
  attempt(mark("Your place in the level could not be saved. {cause}"),
          [&] { storeUnfinishedRun(folders_, run); });
}

std::optional<fs::path> SaveStore::writeReplayFile(const Replay& replay) {
  fs::path path;
  const bool saved = attempt(mark("The replay could not be saved. {cause}"), [&] {
    const FolderLock lock(folders_.replays());
    path = unusedPath(folders_.replays() / fileStem(replay.level), ".replay");
    replaceFile(path, writeReplay(replay));
  });
  return saved ? std::optional(path) : std::nullopt;
}

} // namespace pcat::formats
