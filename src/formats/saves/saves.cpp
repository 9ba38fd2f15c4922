#include "formats/saves/saves.hpp"

#include "formats/saves/save_file.hpp"
#include "formats/words.hpp"

#include <fmt/core.h>

#include <utility>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

/// A ghost that is cut short would still be a replay, and one that no run could ever beat.
constexpr std::string_view kGhostEnd = "; end";

BackedUpFile<Settings> settingsFile(const Folders& folders) {
  return {folders.config / "settings.toml", parseSettings};
}

BackedUpFile<Progress> progressFile(const Folders& folders) {
  return {folders.data / "progress.toml", parseProgress};
}

/// A part of a file's name that is safe on every system, and recalls the level.
std::string fileStem(std::string_view level) {
  constexpr std::size_t kLongest = 60;
  level.remove_prefix(level.find_last_of("/\\") + 1);
  std::string stem = lowercase(level.substr(0, std::min(level.rfind('.'), kLongest)));
  for (char& letter : stem)
    if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '-')
      letter = '_';
  return stem.empty() ? "level" : stem;
}

fs::path ghostPath(const Folders& folders, const std::string& levelId, std::uint64_t levelHash) {
  return folders.ghosts() / fmt::format("{}-{}.replay", fileStem(levelId), writeHash(levelHash));
}

Replay parseGhost(std::string_view text, std::string_view file) {
  Replay ghost = parseReplay(text, file);
  if (text.rfind('\n' + std::string(kGhostEnd)) == std::string_view::npos)
    throw InputError(file, 0, "cut short");
  return ghost;
}

/// A time under other rules is no measure, so there the later run wins.
bool replaces(const Replay& run, const std::optional<Replay>& ghost) {
  return !ghost || run.tuning != ghost->tuning || lengthOf(run.script) < lengthOf(ghost->script);
}

} // namespace

template <typename Action>
bool Saves::attempt(std::string_view failure, Action action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    report(fmt::format("{}. {}", failure, error.what()));
    return false;
  }
}

Saves::Saves(Folders folders) : folders_(std::move(folders)) {
  attempt("Settings could not be loaded", [this] {
    const auto file = settingsFile(folders_);
    settings_ = storedSettings_ = file.content();
    if (file.damaged())
      attempt("Damaged settings could not be repaired", [this] { writeSettingsFile(); });
  });
  attempt("Progress could not be loaded", [this] {
    const auto file = progressFile(folders_);
    progress_ = storedProgress_ = file.content();
    if (file.damaged())
      attempt("Damaged progress could not be repaired", [this] { writeProgressFile(); });
  });
}

bool Saves::save(const Settings& settings) {
  settings_ = settings;
  return flush();
}

bool Saves::save(const Progress& earned) {
  progress_.merge(earned);
  return flush();
}

bool Saves::saveGhost(const std::string& levelId, const Replay& run) {
  const std::uint64_t hash = run.levelHash.value_or(0);
  if (replaces(run, ghost(levelId, hash)))
    unsavedGhosts_[ghostPath(folders_, levelId, hash)] = run;
  return flush();
}

std::optional<Replay> Saves::ghost(const std::string& levelId, std::uint64_t levelHash) const {
  const fs::path path = ghostPath(folders_, levelId, levelHash);
  if (const auto unsaved = unsavedGhosts_.find(path); unsaved != unsavedGhosts_.end())
    return unsaved->second;
  try {
    return SaveFile<Replay>(path, parseGhost).content();
  } catch (const InputError&) {
    return std::nullopt; // The race is off. The player hears why if a save is then refused.
  }
}

std::optional<fs::path> Saves::saveReplay(const Replay& replay) {
  fs::path path;
  const bool saved = attempt("The replay could not be saved", [&] {
    const FolderLock lock(folders_.replays());
    path = unusedPath(folders_.replays() / fileStem(replay.level), ".replay");
    replaceFile(path, writeReplay(replay));
  });
  return saved ? std::optional(path) : std::nullopt;
}

bool Saves::flush() {
  if (progress_ != storedProgress_)
    attempt("Progress could not be saved", [this] { writeProgressFile(); });
  if (settings_ != storedSettings_)
    attempt("Settings could not be saved", [this] { writeSettingsFile(); });
  std::erase_if(unsavedGhosts_, [this](const auto& unsaved) {
    return attempt("A ghost could not be saved",
                   [&] { writeGhostFile(unsaved.first, unsaved.second); });
  });
  return progress_ == storedProgress_ && settings_ == storedSettings_ && unsavedGhosts_.empty();
}

std::vector<std::string> Saves::takeProblems() { return std::exchange(problems_, {}); }

void Saves::report(std::string problem) {
  if (std::find(problems_.begin(), problems_.end(), problem) == problems_.end())
    problems_.push_back(std::move(problem));
}

// Each of these reads its file again under the lock, for another copy of the game may have saved.

void Saves::writeSettingsFile() {
  const FolderLock lock(folders_.config);
  const auto file = settingsFile(folders_);
  // If the file has gone, what this copy knows is better than the defaults.
  const Settings stored = file.content(storedSettings_);
  file.replace(writeSettings(withChanges(stored, storedSettings_, settings_)));
  storedSettings_ = settings_;
  if (file.damaged())
    report(file.explanation());
}

void Saves::writeProgressFile() {
  const FolderLock lock(folders_.data);
  const auto file = progressFile(folders_);
  Progress stored = file.content();
  stored.merge(progress_);
  progress_.merge(stored);
  file.replace(writeProgress(progress_));
  storedProgress_ = progress_;
  if (file.damaged())
    report(file.explanation());
}

void Saves::writeGhostFile(const fs::path& path, const Replay& run) const {
  const FolderLock lock(folders_.ghosts());
  const SaveFile<Replay> file(path, parseGhost);
  if (replaces(run, file.content()))
    file.replace(fmt::format("{}{}\n", writeReplay(run), kGhostEnd));
}

} // namespace pcat::formats
