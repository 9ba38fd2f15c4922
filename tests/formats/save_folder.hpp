#pragma once

#include "formats/saves/saves.hpp"
#include "support/temp_folder.hpp"

#include <fstream>

namespace pcat::test {

/// A player's folders, new and empty.
struct SaveFolder {
  TempFolder temp;
  formats::Folders folders{temp.path() / "config", temp.path() / "data"};
  std::filesystem::path progress = folders.data / "progress.toml";
  std::filesystem::path settings = folders.config / "settings.toml";

  /// Starts another copy of the game.
  formats::Saves open() const { return formats::Saves(folders); }

  static void write(const std::filesystem::path& path, const std::string& text) {
    create_directories(path.parent_path());
    std::ofstream(path, std::ios::binary) << text;
  }
};

inline formats::Progress finished(const std::string& id, Tick time = 1000) {
  formats::Progress progress;
  progress.levels[id].finished = true;
  progress.levels[id].addTime(1, time);
  return progress;
}

inline formats::Replay runOf(Tick ticks) {
  return {.script = {{ticks, {.right = true}}}, .level = "a", .levelHash = 1};
}

} // namespace pcat::test
