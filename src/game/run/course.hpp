#pragma once

#include "formats/replay/replay.hpp"
#include "formats/source/level_source.hpp"
#include "game/run/run.hpp"

namespace pcat::game {

/// A level to play, and where it came from.
struct Course {
  enum class Kind : std::uint8_t { campaign, file, endless };

  /// `source` is what a command calls LEVEL, and `built` is the level that it stands for.
  Course(std::string source, Level built);

  /// The name in the level's header, or failing that its id or its file's.
  std::string title() const;

  /// The level after it in the campaign, if there is one.
  std::optional<Course> next() const;

  std::string name;
  std::vector<std::string> terrain; ///< The layers that --terrain named.
  SharedLevel level;
  Kind kind = Kind::file;
  std::string id;                        ///< Keys its progress and its ghost.
  int index = -1;                        ///< In the campaign.
  std::optional<formats::Replay> replay; ///< To watch in place of playing.
  std::vector<std::string> notes;        ///< How that replay differs from its recording.
};

/// The built-in level at that place in the campaign.
Course campaignCourse(int index);

} // namespace pcat::game
