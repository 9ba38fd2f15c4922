#include "solver/proof.hpp"

#include "sim/playback.hpp"
#include "support/catch.hpp"
#include "support/test_tuning.hpp"

using namespace pcat;
using namespace pcat::solver;

namespace {

/// A jump of about two tiles, and wall jumps that gain no height.
Tuning shortJump() {
  TuningSheet sheet = test::testSheet();
  test::set(sheet, "jump_speed", 300);
  test::set(sheet, "wall_jump_speed", 1);
  return sheet.tuning();
}

/// Of the level's only fish or checkpoint.
Proof proofFor(const Level& level) {
  return prove(level, shortJump(), claimsOf(level, true).at(1));
}

World replayed(const Level& level, const Script& route) {
  const Tuning tuning = shortJump();
  return played(startWorld(level, tuning), level, tuning, route);
}

/// There is no way back out of the hole, in which `thing` lies.
Level holeWith(char thing) {
  std::vector<std::string> rows{"......", "......", "@....G"};
  rows.insert(rows.end(), 6, "##.###");
  rows.push_back(std::string("##") + thing + "###");
  rows.emplace_back("######");
  return Level(rows);
}

} // namespace

TEST_CASE("a thorough check claims the goal, each fish and each checkpoint", "[proof]") {
  const Level level({"@*C*G", "#####"});
  CHECK(claimsOf(level, false).size() == 1);
  const std::vector<Claim> claims = claimsOf(level, true);
  REQUIRE(claims.size() == 4);
  CHECK(claims[0].kind == Claim::Kind::goal);
  CHECK(claims[2].kind == Claim::Kind::fish);
  CHECK(claims[2].place == CellPos{3, 0});
  CHECK(claims[3].kind == Claim::Kind::checkpoint);
}

TEST_CASE("the proof of a fish takes it and wins with no death", "[proof]") {
  const Level level({"*....@....G", "###########"});
  const Proof proof = proofFor(level);
  REQUIRE(proof.search.verdict == Verdict::won);
  const World end = replayed(level, proof.route);
  CHECK(end.status == Status::won);
  CHECK(end.tick == proof.ticks);
  CHECK(end.fish == 1);
  CHECK(end.deaths == 0);
}

TEST_CASE("a fish in a dead end is proved by way of a retry", "[proof]") {
  const Level level = holeWith('*');
  const World end = replayed(level, proofFor(level).route);
  CHECK(end.status == Status::won);
  CHECK(end.fish == 1);
  CHECK(end.deaths == 1);
}

TEST_CASE("the proof of a checkpoint dies once and wins from there", "[proof]") {
  const Level level({"...........", "@....C....G", "###########"});
  const World end = replayed(level, proofFor(level).route);
  CHECK(end.status == Status::won);
  CHECK(end.checkpoint == CellPos{5, 1});
  CHECK(end.deaths == 1);
}

TEST_CASE("a checkpoint in a dead end fails after it was reached", "[proof]") {
  const Proof proof = proofFor(holeWith('C'));
  CHECK(proof.search.verdict == Verdict::noRoute);
  CHECK(proof.arrived);
}

TEST_CASE("a fish behind a wall fails before it is reached", "[proof]") {
  const Proof proof = proofFor(Level({"*#@..G", "######"}));
  CHECK(proof.search.verdict == Verdict::noRoute);
  CHECK_FALSE(proof.arrived);
}
