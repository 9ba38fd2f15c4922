#include "puzzle.hpp"

#include "sim/playback.hpp"
#include "support/catch.hpp"

#include <sstream>

namespace pcat::test {

Level Puzzle::level() const {
  formats::LevelText text{.file = "puzzle", .objects = objects};
  std::istringstream lines{std::string(picture)};
  for (std::string row; lines >> row;) {
    std::string& zones = text.zones.emplace_back();
    for (char& glyph : row) {
      zones += static_cast<char>(glyph == ':' ? zone : Zone::none);
      glyph = glyph == ':' ? '.' : glyph;
    }
    text.rows.push_back(row);
  }
  return formats::buildLevel(text);
}

Level Puzzle::levelWith(char glyph, char instead) const {
  std::string changed{picture};
  std::ranges::replace(changed, glyph, instead);
  return Puzzle{changed, zone, objects}.level();
}

solver::Result requireWon(const Level& level, const solver::Options& options,
                          const Tuning& tuning) {
  solver::Result result = solver::solve(level, tuning, options);
  REQUIRE(result.verdict == solver::Verdict::won);
  const World end = played(startWorld(level, tuning), level, tuning, result.route);
  REQUIRE(end.status == Status::won);
  REQUIRE(end.deaths == 0);
  REQUIRE(end.tick == result.ticks);
  return result;
}

solver::Obstacle requireLost(const Level& level, const Tuning& tuning) {
  // These levels are small, so a part of the usual patience is plenty.
  const solver::Result result = solver::solve(level, tuning, {.patience = 0.15});
  REQUIRE(result.verdict == solver::Verdict::noRoute);
  return result.obstacle;
}

} // namespace pcat::test
