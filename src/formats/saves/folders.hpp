#pragma once

#include <filesystem>

namespace pcat::formats {

/// Where the player's files live. A folder is made when something is first saved in it.
struct Folders {
  std::filesystem::path config;
  std::filesystem::path data;

  std::filesystem::path levels() const { return data / "levels"; } ///< The player's own.
  std::filesystem::path replays() const { return data / "replays"; }
  std::filesystem::path ghosts() const { return data / "ghosts"; }
  std::filesystem::path journal() const { return data / "journal"; }
  std::filesystem::path progressFile() const { return data / "progress.toml"; }
  std::filesystem::path unfinishedRunFile() const { return data / "unfinished.replay"; }
  std::filesystem::path settingsFile() const { return config / "settings.toml"; }
};

/// The usual folders of this platform.
Folders userFolders();

} // namespace pcat::formats
