#pragma once

#include "sim/actor_index.hpp"
#include "sim/cat.hpp"
#include "sim/level_objects.hpp"
#include "sim/tuning/tuning_sheet.hpp"

namespace pcat {

/// The seven worlds, each with its own look and tune.
enum class Theme : std::uint8_t { garden, rooftops, pond, chimneys, attic, laundry, moon };

constexpr std::array kThemes{Theme::garden, Theme::rooftops, Theme::pond, Theme::chimneys,
                             Theme::attic,  Theme::laundry,  Theme::moon};

/// Its word in a level's header.
constexpr std::string_view wordOf(Theme theme) {
  switch (theme) {
  case Theme::garden:
    return "garden";
  case Theme::rooftops:
    return "rooftops";
  case Theme::pond:
    return "pond";
  case Theme::chimneys:
    return "chimneys";
  case Theme::attic:
    return "attic";
  case Theme::laundry:
    return "laundry";
  case Theme::moon:
    return "moon";
  }
  return {};
}

static_assert(wordOf(static_cast<Theme>(kThemes.size())).empty(), "add the new theme to kThemes");

/// A piece of scenery, such as a clock face. It changes no rule.
struct Prop {
  std::string name;
  Box box{};
  bool flipped = false; ///< Left for right.
};

/// What a level says besides its grid.
struct LevelInfo {
  std::string name;
  std::string idea;     ///< What it is about, in a line.
  std::string mechanic; ///< What it cannot be won without, as a word that the playtester knows.
  Form form = Form::walk;
  Theme theme = Theme::garden;
  bool night = false;
  Tick par = 0;                   ///< The time for a gold medal, or 0.
  std::vector<std::string> hints; ///< One for each of `Level::signs`. `{jump}` stands for its key.

  std::vector<Prop> props;
  std::vector<Override> tuning; ///< The level's own constants.

  std::string
      text; ///< The level in the .level format, for a replay to hold. Empty if it was made in code.

  /// Makes the level endless: it has no right edge, and pipes from this seed. See endless.hpp.
  std::optional<std::uint32_t> endlessSeed;
};

/// Everything about a level that never changes: its map, and the objects that the map calls for.
class Level : public LevelMap {
public:
  /// `rows` hold one glyph for each cell, and short ones are padded with air. Throws `LevelError`.
  explicit Level(const std::vector<std::string>& rows, LevelInfo info = {},
                 const Layers& layers = {});

  const LevelInfo& info() const { return info_; }

  /// The cells that do something when overlapped.
  const CellSet& things() const { return objects_.things; }

  // Each in reading order.
  const std::vector<CellPos>& goals() const { return objects_.goals; }
  const std::vector<CellPos>& fish() const { return objects_.fish; }
  const std::vector<CellPos>& drops() const { return objects_.drops; }
  const std::vector<CellPos>& checkpoints() const { return objects_.checkpoints; }

  /// From left to right, and downward within a column.
  const std::vector<CellPos>& signs() const { return objects_.signs; }

  /// The number of what is in a cell. For a fish or a drop it is the index in `World::taken`, where
  /// fish come first; for a switch, a door or a moth, in `World::objects`; for a checkpoint and
  /// the air that it reaches, in `checkpoints`.
  int itemAt(CellPos at) const { return objects_.item(*this, at); }

  /// The way that the fans blow through a cell.
  Direction wind(CellPos at) const { return valueAt(objects_.winds, at, Wind{}).direction(); }
  bool hasWind() const { return !objects_.winds.empty(); }

  /// Whether any solid is made of one of these.
  bool has(Materials materials) const { return (objects_.materials & materials) != 0; }

  const std::vector<Actor>& actors() const { return objects_.actors; }

  /// The rounds of a fight with a boss, in reading order. Most levels have none.
  const std::vector<Round>& rounds() const { return objects_.rounds; }

  /// Finds the actors that the cat could meet within a tick, the lifts among them, and the
  /// actors that need updating.
  const ActorIndex& actorIndex() const { return actorIndex_; }
  const ActorIndex& liftIndex() const { return liftIndex_; }
  const ActorIndex& awakeIndex() const { return awakeIndex_; }

  /// `World::objects` at the start.
  const std::vector<ObjectState>& firstStates() const { return objects_.states; }

  /// The box of a cat that starts or comes back in this cell.
  Box catBoxIn(CellPos at) const { return standingIn(at, {kCatSize, kCatSize}); }

  /// The rules that the level is meant for: config.hpp, with its own constants on top.
  TuningSheet ownTuning() const;

  /// Changes with anything that can change a run, and not with names, hints or looks.
  std::uint64_t hash() const;

private:
  LevelInfo info_;
  LevelObjects objects_;
  ActorIndex actorIndex_;
  ActorIndex liftIndex_;
  ActorIndex awakeIndex_;
};

} // namespace pcat
