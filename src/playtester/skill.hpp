#pragma once

// A person's limits. All of it is in whole numbers, so that every machine draws the same errors.

#include "pcat/fixed.hpp"

#include <array>
#include <string_view>

namespace pcat::playtester {

struct Skill {
  std::string_view name;
  int timingError; ///< The standard deviation of a press or release, in ms.
  int aimError;    ///< The same for the ball's aim, in hundredths of a degree.
};

constexpr Skill kNewPlayer{"new", 60, 150};
constexpr Skill kGoodPlayer{"good", 40, 100};
constexpr Skill kExpert{"expert", 20, 50};
inline constexpr std::array kSkills{kNewPlayer, kGoodPlayer, kExpert};

/// 250 ms go by before a player can act on what they see.
constexpr Tick kReactionTicks = 30;
constexpr int kMostChangesPerSecond = 8;

/// Inputs that are each held this long keep to that limit.
constexpr Tick kShortestHold = kTicksPerSecond / kMostChangesPerSecond;

/// What it takes to line up a shot.
constexpr Tick kAimingTicks = 90;

/// A probability, in millionths.
using Chance = Fixed;

/// The chance that a change of input is more than `ticks` late. It is as likely to be that early.
Chance chanceOfLaterThan(const Skill& skill, int ticks);

/// The same for a shot that is off to one side by more than `angle`.
Chance chanceOfWiderThan(const Skill& skill, int angle);

/// The error that this share of all errors lie below. An even `share` gives a bell curve.
int timingErrorAt(const Skill& skill, Chance share);
int aimErrorAt(const Skill& skill, Chance share);

} // namespace pcat::playtester
