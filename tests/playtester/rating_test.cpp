#include "formats/level/level_text.hpp"
#include "helpers.hpp"

namespace pcat::test {
namespace {

using namespace playtester;

/// Whether the rating's route wins, with no death, when it is played from scratch.
bool routeWins(const Level& level, const Rating& rating) {
  const Tuning tuning = fixedRules().tuning();
  const World end = played(startWorld(level, tuning), level, tuning, rating.route);
  return end.status == Status::won && end.deaths == 0;
}

/// Checks what must hold of any level that is sound but not safe.
void checkRisky(const Level& level) {
  const Rating beginner = rated(level, kNewPlayer);
  const Rating expert = rated(level, kExpert);
  REQUIRE(expert.winnable());
  CHECK(routeWins(level, expert));
  CHECK(expert.finished());
  CHECK(beginner.deaths() > expert.deaths());
  CHECK(beginner.seconds() > expert.seconds());
  CHECK(expert.deaths() < 0.3);
  CHECK(expert.pitfalls.traps.empty());
  CHECK(beginner.par == expert.par);
}

} // namespace

TEST_CASE("open ground costs no lives, needs no timing, and takes as long as running does") {
  const Level level = levelOf(R"(
    ..............................
    @............C...............G
    ##############################)");
  const Rating rating = rated(level, kNewPlayer);
  CHECK(rating.deaths() == 0);
  CHECK(!rating.tightest);
  CHECK(rating.route.size() == 1);
  CHECK(std::abs(rating.seconds() - (29 * 16 - 15) / 144.0) < 0.1);
  CHECK(rating.par == 4 * kTicksPerSecond);
  REQUIRE(rating.stretches.size() == 2);
  CHECK(rating.stretches[0].to == CellPos{13, 1});
  CHECK(rating.stretches[1].from == CellPos{13, 1});
}

TEST_CASE("steps that can be hopped at leisure need no timing", "[slow]") {
  const Rating rating = rated(levelOf(R"(
    ..........................
    ..........................
    ..........................
    ..........................
    ................####......
    ................####......
    ........############......
    @.......############.....G
    ##########################)"),
                              kNewPlayer);
  CHECK(rating.deaths() == 0);
  CHECK(!rating.tightest);
}

TEST_CASE("a level that cannot be won gets no figures", "[slow]") {
  const Rating rating = rated(gapOf(12));
  CHECK(!rating.winnable());
  CHECK(rating.stretches.empty());
}

TEST_CASE("a tight short cut does not count where there is an easy way round", "[slow]") {
  const Level level = levelOf(R"(
    ...........................
    ...........................
    ...........................
    ...........................
    ...........................
    ...........................
    .......@...............G...
    ....######.......#######\..
    .........#^^^^^^^#.....-#..
    .........#########.........
    ........................../
    ........................./#
    ###########################)");
  const Rating rating = rated(level, kNewPlayer);
  CHECK(routeWins(level, rating));
  CHECK(rating.deaths() < 0.05);
  CHECK((!rating.tightest || rating.tightest->ticks > 24));
}

TEST_CASE("a miss that does no harm costs time and no lives", "[slow]") {
  const Level level = levelOf(R"(
    ...........................
    ...........................
    ...........................
    ...........................
    ...........................
    ...........................
    @.......................G..
    ----------.......IIIIIIIIII
    .................IIIIIIIIII
    .................IIIIIIIIII
    .................IIIIIIIIII
    .................IIIIIIIIII
    S................IIIIIIIIII
    ###########################)");
  const Rating beginner = rated(level, kNewPlayer);
  CHECK(beginner.deaths() == 0);
  CHECK(beginner.seconds() > rated(level, kExpert).seconds() + 0.5);
  REQUIRE(beginner.tightest);
  CHECK(beginner.tightest->ticks == 11);
}

TEST_CASE("deaths are counted in the stretch where they happen", "[slow]") {
  const Rating rating = rated(levelOf(R"(
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    @.........C.......................G.
    ####################.......#########)"));
  REQUIRE(rating.stretches.size() == 2);
  CHECK(rating.stretches[0].deaths.empty());
  CHECK(rating.stretches[1].meanDeaths() > 0.25);
  for (const Vec death : rating.stretches[1].deaths)
    CHECK(std::abs(cellOf(death.x) - 23) <= 4);
}

TEST_CASE("the model flies", "[slow]") {
  checkRisky(levelOf(R"(
    ...w.....||.......||.........
    ...w.....||.......||.........
    ...w.....||..................
    ...w.........................
    ...w.........................
    ...w.........................
    @..w..............||.........
    ####.....||.......||........G
    ####^^^^^||^^^^^^^||^^^^#####)"));
}

TEST_CASE("the model aims the ball, and not perfectly", "[slow]") {
  checkRisky(levelOf(R"(
    ######################
    #vvvvvvvvvvvvvvvvvvvv#
    #...................<#
    #..................G<#
    #@.o................<#
    ####^^^^^^^^^^^^^^^^^#
    ######################)"));
}

TEST_CASE("the model waits for a lift", "[slow]") {
  const Level level = levelOf(R"(
    ................................
    ................................
    ................................
    ................................
    ................................
    @..............................G
    ######++++++++++++++++====######)");
  const Rating rating = rated(level);
  CHECK(routeWins(level, rating));
  CHECK(rating.seconds() > 7);
  CHECK(rating.deaths() < 0.3); // Higher than it should be: docs/playtester.md has this limit.
}

TEST_CASE("a lift that is only slowed to a crawl is still needed", "[slow]") {
  const Level level = levelOf("@................G\n##====++++++++++##");
  CHECK(playtester::findNeedlessMechanics(level, fixedRules(), std::nullopt).empty());
}

TEST_CASE("the model swims, pounces, rides a fan and beats a timed door", "[slow]") {
  const Level level = formats::buildLevel(formats::parseLevelText(R"(name: All

..........................IIIIIIIIIIII..........I.......
..........................IIIIIIIIIIII..........I.......
..........................IIIIIIIIIIII..........I.......
..........................IIIIIIIIIIII..........D......G
..........................IIIIIIIIIIII.....#############
..........................IIIIIIIIIIII.....IIIIIIIIIIIII
@.B.......................IIIIIIIIIIII.....IIIIIIIIIIIII
########.........######...IIIIIIIIIIII.....IIIIIIIIIIIII
########.........######...IIIIIIIIIIII.....IIIIIIIIIIIII
########.........######................T...IIIIIIIIIIIII
########^^^^^^^^^########################AA#############

[zones]
........................................................
........................................................
........................................................
........................................................
........................................................
........................................................
........................................................
.......................~~~..............................
.......................~~~..............................
.......................~~~~~~~~~~~~~~~..................

[objects]
switch 40,10: opens=a time=3
door 49,4: name=a
fan 42,11: reach=8
fan 43,11: reach=8
)",
                                                                  "all.level"));
  const Rating rating = rated(level);
  REQUIRE(rating.winnable());
  CHECK(routeWins(level, rating));
  CHECK(rating.deaths() < 0.5);
  CHECK(rating.pitfalls.traps.empty());
}

TEST_CASE("where a better player died more often by chance, the two are pooled") {
  const auto stretchWith = [](int deaths) {
    return Stretch{.attempts = 10 + deaths, .successes = 10, .deaths = std::vector<Vec>(deaths)};
  };
  std::array bySkill{stretchWith(9), stretchWith(1), stretchWith(3)};
  poolWhereOutOfOrder(bySkill);
  CHECK(bySkill[0].meanDeaths() == 0.9);
  CHECK(bySkill[1].meanDeaths() == 0.2);
  CHECK(bySkill[2].meanDeaths() == 0.2);
}

TEST_CASE("a rating is the same every time") {
  const Rating first = rated(gapOf(5));
  const Rating second = rated(gapOf(5));
  CHECK(first.route == second.route);
  CHECK(first.seconds() == second.seconds());
  CHECK(first.stretches[0].deaths == second.stretches[0].deaths);
}

} // namespace pcat::test
