#pragma once

#include "pcat/formats/level_source.hpp"
#include "pcat/game/run.hpp"

namespace pcat::game {

/// Notices when a level file is saved, and reads it again.
class LevelWatch {
public:
  LevelWatch(std::string file, formats::LoadOptions options);

  /// The level if the file has been saved since the last call, and else null. After a broken
  /// save it is null too, and `error` says why until a good one follows.
  SharedLevel poll();

  const std::string& error() const { return error_; }

private:
  using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

  Stamp stamp() const;

  std::string file_;
  formats::LoadOptions options_;
  Stamp seen_;
  std::string error_;
};

} // namespace pcat::game
