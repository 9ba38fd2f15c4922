#pragma once

// The tests in this folder hold the built-in levels to the rules in docs/campaign.md. They use
// config.hpp as it is, so they are where a change of gravity shows.

#include "formats/source/pack.hpp"
#include "solver/parallel.hpp"
#include "support/catch.hpp"

namespace pcat::test {

struct CampaignLevel {
  std::string id;
  Level level;

  Theme world() const { return level.info().theme; }
  bool night() const { return level.info().night; }
  bool climax() const { return !level.rounds().empty(); }
};

inline const std::vector<CampaignLevel>& campaignLevels() {
  static const std::vector<CampaignLevel> levels = [] {
    std::vector<CampaignLevel> all;
    for (const formats::PackLevel& level : formats::campaign()->levels)
      all.push_back({level.id, formats::buildLevel(*level.text)});
    return all;
  }();
  return levels;
}

/// `measure(level)` for each level, in order. It uses every core.
template <typename Measure>
auto measureEach(Measure measure) {
  const std::vector<CampaignLevel>& levels = campaignLevels();
  std::vector<decltype(measure(levels[0]))> results(levels.size());
  solver::forEachInParallel(levels.size(),
                            [&](std::size_t index) { results[index] = measure(levels[index]); });
  return results;
}

} // namespace pcat::test
