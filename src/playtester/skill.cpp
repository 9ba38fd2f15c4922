#include "playtester/skill.hpp"

namespace pcat::playtester {
namespace {

/// How much of a normal distribution lies above 0, 1/4, 2/4 ... standard deviations, cut off at 4.
constexpr auto kTail =
    std::to_array<Chance>({500000, 401294, 308538, 226627, 158655, 105650, 66807, 40059, 22750,
                           12224, 6210, 2980, 1350, 577, 233, 88, 0});

Chance tailBeyond(Fixed distance, Fixed deviation) {
  const std::size_t row = 4 * distance / deviation;
  if (row + 1 >= kTail.size())
    return 0;
  return kTail[row] - (kTail[row] - kTail[row + 1]) * (4 * distance % deviation) / deviation;
}

int errorAt(const Skill& skill, Chance share, Chance (*chanceBeyond)(const Skill&, int)) {
  const Chance tail = std::min(share, kWhole - share);
  int error = 0;
  while (chanceBeyond(skill, error) > tail)
    ++error;
  return share < kWhole / 2 ? -error : error;
}

} // namespace

// Errors are rounded to the nearest unit, so "more than n" starts at n and a half.

Chance chanceOfLaterThan(const Skill& skill, int ticks) {
  return tailBeyond(1000 * ticks + 500, skill.timingError * kTicksPerSecond);
}

Chance chanceOfWiderThan(const Skill& skill, int angle) {
  return tailBeyond(2 * angle + 1, 2 * skill.aimError);
}

int timingErrorAt(const Skill& skill, Chance share) {
  return errorAt(skill, share, chanceOfLaterThan);
}

int aimErrorAt(const Skill& skill, Chance share) {
  return errorAt(skill, share, chanceOfWiderThan);
}

} // namespace pcat::playtester
