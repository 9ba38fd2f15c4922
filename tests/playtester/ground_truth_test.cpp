// The model against figures that are worked out here with nothing but `step`.

#include "helpers.hpp"

#include <cmath>

namespace pcat::test {
namespace {

using namespace playtester;

/// Runs right, and counts the ticks at which a held jump wins.
int windowByTrying(const Level& level) {
  const Tuning tuning = fixedRules().tuning();
  int wins = 0;
  for (Tick press = 1; press < 300; ++press) {
    const World end =
        played(startWorld(level, tuning), level, tuning, {{press, kRight}, {300, kRightJump}});
    wins += end.status == Status::won && end.deaths == 0 ? 1 : 0;
  }
  return wins;
}

/// For a player who aims at the tick nearest to the middle of the window.
double deathsFor(int window, const Skill& skill) {
  const double deviation = skill.timingError * kTicksPerSecond / 1000.0;
  const auto within = [&](int ticks) {
    return std::erf((ticks + 0.5) / deviation / std::sqrt(2.0)) / 2;
  };
  return 1 / (within((window - 1) / 2) + within(window / 2)) - 1;
}

} // namespace

TEST_CASE("timing errors follow a normal distribution") {
  for (const Skill& skill : kSkills) {
    double sum = 0;
    double squares = 0;
    constexpr int kDraws = 2000;
    for (int draw = 0; draw < kDraws; ++draw) {
      const int error = timingErrorAt(skill, (2 * draw + 1) * kWhole / (2 * kDraws));
      sum += error;
      squares += error * error;
    }
    CHECK(sum == 0);
    CHECK(std::abs(std::sqrt(squares / kDraws) * 1000 / kTicksPerSecond - skill.timingError) < 0.7);
  }
}

TEST_CASE("trying every tick gives 24 for a gap of six tiles, and 11 for seven") {
  CHECK(windowByTrying(gapOf(6)) == 24);
  CHECK(windowByTrying(gapOf(7)) == 11);
}

TEST_CASE("the tightest input is the window that trying every tick gives", "[slow]") {
  for (const int tiles : {4, 5, 6, 7}) {
    CAPTURE(tiles);
    const Rating rating = rated(gapOf(tiles));
    REQUIRE(rating.tightest);
    CHECK(rating.tightest->ticks == windowByTrying(gapOf(tiles)));
    CHECK(rating.tightest->after == kRightJump);
    CHECK(std::abs(rating.tightest->place.column - 9) <= 2);
  }
}

TEST_CASE("deaths at a gap are those that its window predicts", "[slow]") {
  for (const int tiles : {6, 7}) {
    for (const Skill& skill : kSkills) {
      const double expected = deathsFor(windowByTrying(gapOf(tiles)), skill);
      const double deaths = rated(gapOf(tiles), skill).deaths();
      CAPTURE(tiles, skill.name, expected, deaths);
      CHECK(std::abs(deaths - expected) < 0.01 + expected / 10);
    }
  }
}

} // namespace pcat::test
