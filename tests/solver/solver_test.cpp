#include "solver/batch.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::solver;
using namespace pcat::test;

namespace {

constexpr std::string_view kHurdles = R"(
  ........................................
  ........................................
  ........................................
  @.....^^......#.....^^^.......##.......G
  #########################..#############
)";

Result solveScene(const Scene& scene, const Options& options = {}) {
  return solve(scene.level, scene.tuning, scene.world, options);
}

void requireWinnable(Scene scene) {
  const Result result = solveScene(scene, {.style = Style::calm});
  REQUIRE(result.verdict == Verdict::won);
  for (const Hold& hold : result.route) {
    REQUIRE(hold.ticks >= 8);
    scene.hold(hold.input, hold.ticks);
  }
  REQUIRE(scene.world.status == Status::won);
  REQUIRE(scene.world.deaths == 0);
  REQUIRE(scene.world.tick == result.ticks);
}

} // namespace

TEST_CASE("the solver wins under any reasonable tuning", "[solver]") {
  const auto [name, value] = GENERATE(table<std::string, double>({{"gravity", 100},
                                                                  {"gravity", 2400},
                                                                  {"run_speed", 2000},
                                                                  {"run_acceleration", 40},
                                                                  {"jump_speed", 1500}}));
  requireWinnable(Scene{R"(
    ........................
    ........................
    ..............*.........
    .@.......ab#\.^...--..G.
    #####..#################
  )",
                        {{name, value}}});
}

TEST_CASE("the solver goes away from the goal when it must", "[solver]") {
  requireWinnable(Scene{R"(
    G.......................
    .....................#..
    IIIIIIIIIIIII..IIII..#..
    ..................#..#..
    ..................#..#..
    ..................#..#..
    .....................#..
    @....................#..
    ########################
  )"});
}

TEST_CASE("the solver drops through planks and waits for blocks to crumble", "[solver]") {
  requireWinnable(Scene{R"(
    @.....
    ####-#
    ......
    #%####
    .....G
    ######
  )"});
}

TEST_CASE("the solver waits for lifts", "[solver]") {
  requireWinnable(Scene{R"(
    vvvvvvvvvvvvvvvvvvvvvv....G
    ........................+II
    @.......................+II
    ##++++++++++++++++++==#.+II
    ........................+II
    ........................=II
  )"});
}

TEST_CASE("the solver builds up speed on ice", "[solver]") {
  requireWinnable(Scene{R"(
    ....................................
    ....................................
    ....................................
    ....................................
    ...................@...............G
    IIIIIIIIIIIIIIIIIIIII.............II
  )"});
}

TEST_CASE("the solver flaps through pipes", "[solver]") {
  requireWinnable(Scene{R"(
    form: flap
    ......||......||.......
    ......||...............
    @.....||...............
    ......................G
    ..............||.......
    ..............||.......
    ......||......||.......
  )"});
}

TEST_CASE("the solver slings the ball at drops to open gates", "[solver]") {
  requireWinnable(Scene{R"(
    .1.......2..#...
    ............#...
    ......1.....#...
    ............#...
    @..o........ry.G
    ################
  )",
                        {{"ball_drag", 400}}});
}

TEST_CASE("a level that cannot be won gets that verdict, and how far the cat got", "[solver]") {
  const Scene scene{R"(
    ...I..
    @..I.G
    ######
  )"};
  const Result result = solveScene(scene);
  REQUIRE(result.verdict == Verdict::noRoute);
  REQUIRE(result.closest.column == 2);
  REQUIRE(result.reached[2]);
  REQUIRE_FALSE(result.reached[4]);
}

TEST_CASE("a cancelled search does not claim that there is no route", "[solver]") {
  const std::atomic<bool> cancel = true;
  const Scene scene{"@" + std::string(200, '.') + "G\n" + std::string(202, '#')};
  REQUIRE(solveScene(scene, {.cancel = &cancel}).verdict == Verdict::outOfTime);
}

TEST_CASE("the solver can head for a fish, and can start from a death", "[solver]") {
  Scene scene{"*....\n.....\n..@.G\n#####"};
  scene.hold({.retry = true});
  for (const Hold& hold : solveScene(scene, {.target = CellPos{0, 0}}).route)
    scene.hold(hold.input, hold.ticks);
  REQUIRE(scene.world.fish == 1);
}

TEST_CASE("a batch gives each case its own verdict, in order", "[solver]") {
  const Level open = levelOf("@.G\n###");
  const Level shut = levelOf("@#G\n###");
  const Tuning tuning = testSheet().tuning();
  const std::vector<Case> cases{{&open, tuning}, {&shut, tuning}, {&open, tuning}};
  const std::vector<Proof> proofs = proveAll(cases);
  REQUIRE(proofs.size() == 3);
  REQUIRE(proofs[0].search.verdict == Verdict::won);
  REQUIRE(proofs[1].search.verdict == Verdict::noRoute);
  REQUIRE(proofs[2].search.verdict == Verdict::won);
}

TEST_CASE("a limit of work cuts the same search short", "[solver]") {
  const Scene scene{kHurdles};
  const Result whole = solveScene(scene);
  const Result enough = solveScene(scene, {.workLimit = whole.work});
  CHECK(enough.route == whole.route);
  CHECK(enough.work == whole.work);
  CHECK(solveScene(scene, {.workLimit = whole.work / 4}).verdict == Verdict::outOfTime);
}

TEST_CASE("the caller can say what succeeds, and what is forbidden", "[solver]") {
  const Scene scene{kHurdles};
  const auto dies = [](const World& world) { return world.status == Status::dead; };
  CHECK(solveScene(scene, {.succeeds = dies}).verdict == Verdict::won);
  CHECK(solveScene(Scene{"@..\n###"}, {.patience = 0.01, .succeeds = dies}).verdict ==
        Verdict::noRoute);
  const auto leavesFloor = [](const World& world) { return !world.cat.grounded; };
  CHECK(solveScene(scene, {.patience = 0.01, .forbidden = leavesFloor}).verdict ==
        Verdict::noRoute);
}

TEST_CASE("fish and moths that are out of the way make no difference to a search", "[solver]") {
  const auto solveOver = [](char crowd) {
    std::vector<std::string> rows{"..........", "..........", "..........", "@...^^...G",
                                  std::string(100, '#')};
    rows.resize(95, std::string(100, crowd));
    const Level level{rows};
    return solve(level, testSheet().tuning());
  };
  const Result plain = solveOver('.');
  const Result crowded = solveOver(GENERATE('*', 'm'));
  REQUIRE(crowded.verdict == Verdict::won);
  REQUIRE(crowded.work == plain.work);
}
