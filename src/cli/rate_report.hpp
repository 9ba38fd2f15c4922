#pragma once

// How `rate` puts what the playtester found.

#include "playtester/rating.hpp"

#include <string>

namespace pcat::cli {

struct RatedLevel {
  std::string name;
  const Level& level;
  playtester::Rating rating;
};

/// Everything about one level, with a row for each stretch.
std::string describeInFull(const RatedLevel& rated, const playtester::Skill& skill);

/// A row for each level, and under it the faults that were found.
std::string describeInBrief(const std::vector<RatedLevel>& levels);

std::string toJson(const std::vector<RatedLevel>& levels, const playtester::Skill& skill);

} // namespace pcat::cli
