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

  /// Starts the game up to its first picture, quits, and gives what the player was told.
  std::vector<std::string> visit() const {
    formats::Saves saves = open();
    saves.start();
    saves.flush();
    return saves.takeProblems();
  }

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

inline formats::Replay runOf(Tick ticks, const std::string& id = "a") {
  return {
      .script = {{ticks, {.right = true}}}, .level = id, .levelHash = 1, .tuning = TuningSheet{}};
}

/// The stored ghost of the record that `runOf` makes runs for.
inline std::optional<formats::Replay> ghostIn(const formats::Saves& saves) {
  return saves.ghost(recordIdOf(runOf(1)));
}

/// Saves, waits for the disk, and says whether all is on it.
template <typename Content>
bool saveNow(formats::Saves& saves, const Content& content) {
  saves.save(content);
  return saves.flush();
}

} // namespace pcat::test
