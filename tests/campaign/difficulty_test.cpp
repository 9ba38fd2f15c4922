#include "campaign.hpp"
#include "playtester/rating.hpp"

#include <numeric>

using namespace pcat;
using namespace pcat::test;
using playtester::Rating;

namespace {

/// A new player takes the levels on the way, and a good one the night levels.
const std::vector<Rating>& ratings() {
  static const auto all = measureEach([](const CampaignLevel& each) {
    return playtester::rate(each.level, {},
                            each.night() ? playtester::kGoodPlayer : playtester::kNewPlayer);
  });
  return all;
}

std::vector<double> deathsIn(Theme world, bool night) {
  std::vector<double> deaths;
  for (std::size_t index = 0; index < ratings().size(); ++index)
    if (const CampaignLevel& each = campaignLevels()[index];
        each.world() == world && each.night() == night)
      deaths.push_back(ratings()[index].deaths());
  return deaths;
}

double sumOf(const std::vector<double>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

} // namespace

TEST_CASE("each level is fair, needs its mechanic, and has an expert's par", "[campaign][slow]") {
  for (std::size_t index = 0; index < ratings().size(); ++index) {
    const auto& [id, level] = campaignLevels()[index];
    const Rating& rating = ratings()[index];
    CAPTURE(id);
    CHECK(rating.winnable());
    CHECK(rating.finished());
    CHECK(rating.pitfalls.traps.empty());
    CHECK(rating.pitfalls.deadEnds.empty());
    CHECK(rating.blindSpots.empty());
    CHECK((!rating.tightest || rating.tightest->ticks >= 6));
    CHECK_FALSE(rating.beat);
    CHECK(level.info().par == rating.par);
    if (index > 0)
      CHECK(rating.needsMechanic.value_or(false));
  }
}

TEST_CASE("difficulty rises through each world, and from world to world", "[campaign][slow]") {
  double before = 0;
  for (const Theme world : kThemes) {
    const std::vector<double> onTheWay = deathsIn(world, false);
    const std::vector<double> atNight = deathsIn(world, true);
    CAPTURE(wordOf(world), onTheWay, atNight);
    CHECK(std::ranges::is_sorted(onTheWay));
    CHECK(std::ranges::is_sorted(atNight));
    CHECK(sumOf(onTheWay) > before);
    before = sumOf(onTheWay);
  }
}

TEST_CASE("no stretch on the way through five worlds costs a new player over ten lives",
          "[campaign][slow]") {
  for (std::size_t index = 0; index < ratings().size(); ++index) {
    const CampaignLevel& each = campaignLevels()[index];
    CAPTURE(each.id);
    if (!each.night() && each.world() <= Theme::attic)
      for (const playtester::Stretch& stretch : ratings()[index].stretches)
        CHECK(stretch.meanDeaths() <= 10);
  }
}

TEST_CASE("twelve night levels or more cost a good player fifteen lives", "[campaign][slow]") {
  std::ptrdiff_t hard = 0;
  for (const Theme world : kThemes)
    hard +=
        std::ranges::count_if(deathsIn(world, true), [](double deaths) { return deaths >= 15; });
  CHECK(hard >= 12);
}
