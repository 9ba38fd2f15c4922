#pragma once

#include "formats/replay/replay.hpp"
#include "formats/source/level_source.hpp"
#include "game/run/run.hpp"
#include "game/run/speedrun.hpp"

namespace pcat::game {

/// A level to play, and where it came from.
struct Course {
  enum class Kind : std::uint8_t { campaign, pack, file, endless };

  /// `source` is what a command calls LEVEL, and `built` is the level that it stands for.
  Course(std::string source, Level built);

  /// The level at that place in a pack. Throws `formats::InputError`.
  Course(formats::SharedPack from, int place);

  /// The name in the level's header, or failing that its id or its file's.
  std::string title() const;

  /// The next level on the way through its pack, if there is one. A night level has none.
  std::optional<Course> next() const;

  std::string name;
  std::vector<std::string> terrain; ///< The layers that --terrain named.
  SharedLevel level;
  Kind kind = Kind::file;
  std::string id;           ///< Keys its progress and its ghost.
  formats::SharedPack pack; ///< Null for a level that is in none.
  int index = -1;           ///< In the pack.
  bool resumes = false; ///< It carries on from the run that was left unfinished, if that was here.
  std::optional<Speedrun> speedrun;      ///< The one that it is a part of.
  std::optional<formats::Replay> replay; ///< To watch in place of playing.
  std::vector<std::string> notes;        ///< How that replay differs from its recording.
};

/// The built-in level at that place in the campaign.
Course campaignCourse(int index);

/// The level that a speedrun has come to.
Course courseOf(const formats::SharedPack& pack, const Speedrun& speedrun);

} // namespace pcat::game
