#pragma once

#include "playtester/route.hpp"
#include "playtester/skill.hpp"

namespace pcat::playtester {

/// How a player fares from one checkpoint to the next, or from the start, or to the goal.
struct Stretch {
  CellPos from{};
  CellPos to{};
  int attempts = 0;
  int successes = 0;
  std::int64_t ticks = 0;  ///< Of all the attempts, with the wait after each death.
  Tick cleanTicks = 0;     ///< A quarter of the successes were as quick as this.
  std::vector<Vec> deaths; ///< Where the cat's centre was at each.

  /// Up to a success. If there was none, these are what all the attempts cost, and so too low.
  double meanDeaths() const;
  double meanSeconds() const;
};

/// Plays each stretch of the route many times, for about `budget` of work in all.
std::vector<Stretch> playStretches(Game& game, const Route& route, const Skill& skill, Work budget);

/// One stretch as each skill played it, from the least skilled on. Where chance has had a better
/// player die more often than a worse one, both get the attempts of the two together.
void poolWhereOutOfOrder(std::span<Stretch> bySkill);

} // namespace pcat::playtester
