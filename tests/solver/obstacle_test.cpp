// What a failure gives as its reason. A jump is about 3.5 tiles high here.

#include "puzzle.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::test;
using Kind = solver::Obstacle::Kind;

TEST_CASE("a ledge is measured against the height that a spring gives", "[obstacle]") {
  TuningSheet sheet = testSheet();
  set(sheet, "spring_speed", 480); // 80 px, from the spring's top 6 px above the floor.
  const Level level = Puzzle{R"(
    ..........G.
    .........###
    ............
    ............
    ............
    ............
    ............
    ............
    ............
    @......S....
    ############
  )"}
                          .level();
  const solver::Obstacle obstacle = requireLost(level, sheet.tuning());
  CHECK(obstacle.kind == Kind::ledge);
  CHECK(obstacle.cell.column == 9);
  CHECK(obstacle.needed == 9 * kTile);
  CHECK(obstacle.managed > 76 * kPixel);
  CHECK(obstacle.managed <= 86 * kPixel);
  CHECK(solver::solve(level, sheet.tuning(), {.patience = 0.1}).closest.row <= 5);
}

TEST_CASE("a ledge across a pit is measured where the cat meets it", "[obstacle]") {
  const solver::Obstacle obstacle = requireLost(Puzzle{R"(
    ..........
    .........G
    ........II
    ........II
    @.......II
    ###.....II
  )"}
                                                    .level());
  CHECK(obstacle.kind == Kind::ledge);
  CHECK(obstacle.needed == 3 * kTile);
  CHECK(obstacle.managed >= kTile);
}

TEST_CASE("a gap is measured against the longest jump, either way", "[obstacle]") {
  const auto [floor, brink] = GENERATE(table<std::string, int>(
      {{"@..............G ####..........II", 4}, {"G..............@ II..........####", 11}}));
  const std::string sky(16, '.');
  const std::string picture = sky + ' ' + sky + ' ' + sky + ' ' + sky + ' ' + floor;
  const solver::Obstacle obstacle = requireLost(Puzzle{picture}.level());
  CHECK(obstacle.kind == Kind::gap);
  CHECK(obstacle.cell.column == brink);
  CHECK(obstacle.needed == 10 * kTile);
  CHECK(obstacle.managed > 5 * kTile);
  CHECK(obstacle.managed < 7 * kTile);
}

TEST_CASE("spikes that are too wide to jump are a gap of their own kind", "[obstacle]") {
  const solver::Obstacle obstacle = requireLost(Puzzle{R"(
    ................
    ................
    @..^^^^^^^^^...G
    ################
  )"}
                                                    .level());
  CHECK(obstacle.kind == Kind::gap);
  CHECK(obstacle.harm == Harm::spikes);
  CHECK(obstacle.cell.column == 3);
  CHECK(obstacle.needed == 9 * kTile);
}

TEST_CASE("a gate or a door that nothing opens is named", "[obstacle]") {
  const std::string picture = GENERATE("@..r.G1 #######", "@..D.GT #######", "1@.r.G. #######");
  const solver::Obstacle obstacle = requireLost(Puzzle{picture}.level());
  CHECK(obstacle.kind == Kind::shut);
  CHECK(obstacle.cell == CellPos{3, 0});
}

TEST_CASE("a switch out of reach is named with its door", "[obstacle]") {
  const solver::Obstacle obstacle = requireLost(Puzzle{R"(
    ..T....I..
    .......I..
    .......I..
    .......I..
    .......I..
    .......I..
    .......I..
    @......D.G
    ##########
  )"}
                                                    .level());
  CHECK(obstacle.kind == Kind::height);
  CHECK(obstacle.cell == CellPos{2, 0});
  CHECK(obstacle.keepsShut == CellPos{7, 7});
}

TEST_CASE("a hazard that cannot be passed is named", "[obstacle]") {
  const auto [picture, harm] =
      GENERATE(table<std::string, Harm>({{"@...|..G ########", Harm::pipe},
                                         {"@...v..G ########", Harm::spikes},
                                         {"@...V..G ########", Harm::creature}}));
  const solver::Obstacle obstacle = requireLost(Puzzle{picture}.level());
  CHECK(obstacle.kind == Kind::hazard);
  CHECK(obstacle.harm == harm);
}

TEST_CASE("a goal that is walled off is said to be", "[obstacle]") {
  CHECK(requireLost(Puzzle{"@..#.G ######"}.level()).kind == Kind::walls);
}
