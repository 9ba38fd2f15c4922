#pragma once

#include "formats/source/level_source.hpp"
#include "game/run/run.hpp"

#include <map>

namespace pcat::game {

/// Notices when a level file or a tileset that it uses is saved, and reads the level again.
class LevelWatch {
public:
  LevelWatch(std::string file, formats::LoadOptions options);

  /// The level if the file has been saved since the last call, and else null. After a broken
  /// save it is null too, and `error` says why until a good one follows.
  SharedLevel poll();

  const std::string& error() const { return error_; }

private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  static Stamp stampOf(const std::string& file);
  bool saved();
  formats::LevelText load();

  std::string file_;
  formats::LoadOptions options_;
  std::map<std::string, Stamp> seen_; ///< For each file that the level has been made from.
  std::string error_;
};

} // namespace pcat::game
