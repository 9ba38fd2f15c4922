#pragma once

// The playtester: a model of a player, and what it finds in a level. See docs/playtester.md.

#include "playtester/blind_spots.hpp"
#include "playtester/pitfalls.hpp"
#include "playtester/shortcuts.hpp"
#include "playtester/stretches.hpp"
#include "playtester/windows.hpp"

namespace pcat::playtester {

enum class Effort : std::uint8_t {
  usual,    ///< A second or two for a level.
  thorough, ///< Several times that, for a better route, steadier means and a wider search.
};

struct Rating {
  /// Unless the solver wins, only `route` and `pitfalls` say anything more.
  solver::Result search;

  Script route; ///< The most forgiving one found or, with no win, the one that came nearest.
  std::vector<Stretch> stretches;
  std::optional<Window> tightest;
  Pitfalls pitfalls;
  std::vector<BlindSpot> blindSpots;
  Tick par = 0;             ///< A clean run by an expert, in whole seconds.
  std::optional<Beat> beat; ///< One that earns gold, under the level's par or else this one.
  std::vector<NeedlessMechanic> needless;

  /// Whether the solver finds no route without the mechanic that the level names, if it names one.
  std::optional<bool> needsMechanic;

  bool winnable() const { return search.verdict == solver::Verdict::won; }

  /// The mean lives lost and time taken, up to a win.
  double deaths() const;
  double seconds() const;

  /// Whether the player got through every stretch at least once. If not, those means are too low.
  bool finished() const;
};

/// `skill` is one of `kSkills`. The same level, tuning and skill give the same rating on every
/// machine. It shares nothing, so any number of levels can be rated at once.
Rating rate(const Level& level, const TuningSheet& sheet, const Skill& skill,
            Effort effort = Effort::usual);

/// The same, without the search for a beat or for needless mechanics.
Rating ratePlay(Game& game, const Skill& skill, Effort effort);

} // namespace pcat::playtester
