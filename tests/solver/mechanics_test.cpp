// Each level needs one mechanic: it is won with it, and lost without. Ice walls give no grip.

#include "puzzle.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

void requireNeeds(const Puzzle& puzzle, char piece, char instead = '.') {
  for (const solver::Style style : {solver::Style::any, solver::Style::calm})
    requireWon(puzzle.level(), {.style = style});
  requireLost(puzzle.levelWith(piece, instead));
}

constexpr std::string_view kShaft = R"(
  .......G
  ...::III
  ...::III
  ...::III
  ...::III
  ...::III
  @..::III
  ########
)";

} // namespace

TEST_CASE("the solver swims", "[mechanics]") { requireNeeds({kShaft, Zone::water}, ':'); }

TEST_CASE("the solver jumps higher in light gravity", "[mechanics]") {
  requireNeeds({kShaft, Zone::light}, ':');
}

TEST_CASE("the solver crosses springs under pipes in heavy gravity", "[mechanics]") {
  requireNeeds({R"(
    ||||||||||||||||
    ..::::::::::::..
    ..::::::::::::..
    ..::::::::::::..
    ..::::::::::::..
    ..::::::::::::..
    ..::::::::::::..
    @..SSSSSSSSSS..G
    ################
  )",
                Zone::heavy},
               ':');
}

TEST_CASE("the solver walks on ceilings in reversed gravity", "[mechanics]") {
  requireNeeds({R"(
    ########################
    ...:::::::v::::::::::...
    ...::::::::::::::::::...
    ...::::::::::::::::::...
    @......................G
    ####................####
  )",
                Zone::reversed},
               ':');
}

TEST_CASE("the solver rides a fan's wind", "[mechanics]") {
  requireNeeds({R"(
    ........
    .......G
    .....III
    .....III
    .....III
    .....III
    .....III
    @....III
    ####A###
  )"},
               'A', '#');
}

TEST_CASE("the solver takes a belt's speed into a jump", "[mechanics]") {
  requireNeeds({R"(
    ................
    ................
    ................
    ................
    @..............G
    ))))))........II
  )"},
               ')', '#');
}

TEST_CASE("the solver goes back for a switch", "[mechanics]") {
  requireNeeds({R"(
    T..........D..
    ##.........D..
    ##......@..D.G
    ##############
  )"},
               'T');
}

TEST_CASE("the solver runs for a timed door with no time to lose", "[mechanics]") {
  // From the switch to the door is 7.8 s at a run.
  constexpr std::string_view kRace = R"(
    ............................................................D..
    ............................................................D..
    ............................................................D..
    ............................................................D..
    ....................#..............##.......................D..
    T.....@....^^.......#......^.......##.......^^^.....#.......D.G
    ###############################################################
  )";
  const auto openFor = [&](const char* seconds) {
    return Puzzle{.picture = kRace, .objects = {{{0, 5}, {{"time", seconds}}}}}.level();
  };
  requireWon(openFor("7.9"));
  requireWon(openFor("7.9"), {.style = solver::Style::calm});
  const solver::Obstacle late = requireLost(openFor("7"));
  CHECK(late.kind == solver::Obstacle::Kind::tooLate);
  CHECK(late.cell.column == 60);
}

TEST_CASE("the solver fetches the bell, and pounces", "[mechanics]") {
  requireNeeds({R"(
    ..................
    ..................
    ..................
    ..................
    B......@.........G
    ########........II
  )"},
               'B');
}

TEST_CASE("the solver pounces from moth to moth", "[mechanics]") {
  requireNeeds({R"(
    vvvvvvvvvvvvvvvvvvv
    ...................
    @B....m...m...m...G
    ####.............II
  )"},
               'm');
}

TEST_CASE("the solver lures the dog to a wall, and bounces off it", "[mechanics]") {
  requireNeeds({R"(
    ..................
    ..................
    G.................
    II................
    II................
    II................
    II................
    II..@.........K...
    ##################
  )"},
               'K');
}
