// Traps, dead ends, blind spots and short cuts, each in a level that has it and one that has not.

#include "helpers.hpp"

namespace pcat::test {
namespace {

using namespace playtester;

/// A level, and the solver's way through it.
struct Solved {
  explicit Solved(Level solved) : level(std::move(solved)) {}
  explicit Solved(std::string_view picture) : level(levelOf(picture)) {}

  Pitfalls pitfalls() { return findPitfalls(game, route, 400'000); }
  std::vector<BlindSpot> blindSpots() { return findBlindSpots(game, route); }

  Level level;
  Tuning tuning = fixedRules().tuning();
  Game game{level, tuning};
  Route route{record(game, game.start(), game.solveCalmly(game.start().world, {}).route)};
};

/// A pit with walls of ice, too deep to jump out of, and `floor` in its bottom three cells.
Level pitWith(const std::string& floor) {
  std::vector<std::string> rows(5);
  rows.emplace_back("@............G");
  rows.insert(rows.end(), 6, "####I...I#####");
  rows.push_back("####I" + floor + "I#####");
  rows.emplace_back("##############");
  return Level{rows};
}

/// A ledge, and the goal so many tiles under it at the foot of a shaft of ice.
Level dropOf(int tiles) {
  std::vector<std::string> rows(12);
  rows.emplace_back("@.........");
  rows.insert(rows.end(), tiles - 1, "IIIIIII...IIIII");
  rows.emplace_back("IIIIIII.......G");
  rows.insert(rows.end(), 10, "###############");
  return Level{rows};
}

} // namespace

TEST_CASE("a pit with no way out is a trap") {
  const Pitfalls found = Solved{pitWith("...")}.pitfalls();
  REQUIRE(found.traps.size() == 1);
  CHECK(found.traps[0].row == 12);
  CHECK(std::abs(found.traps[0].column - 6) <= 1);
  CHECK(found.deadEnds.empty());
}

TEST_CASE("a pit in which the cat can die is a dead end, and no trap") {
  const Pitfalls found = Solved{pitWith("^..")}.pitfalls();
  CHECK(found.traps.empty());
  CHECK(found.deadEnds.size() == 1);
}

TEST_CASE("a pit with a spring, or full of spikes, is sound") {
  for (const std::string floor : {"S..", "^^^"}) {
    const Pitfalls found = Solved{pitWith(floor)}.pitfalls();
    CHECK(found.traps.empty());
    CHECK(found.deadEnds.empty());
  }
}

TEST_CASE("blocks that grow back over the cat make a trap") {
  const Pitfalls found = Solved{R"(
    ................
    ................
    @..............G
    ######%%%#######
    ######...#######
    ################)"}
                             .pitfalls();
  REQUIRE(found.traps.size() == 1);
  CHECK(found.traps[0].row == 4);
}

TEST_CASE("a corner that a winged cat can only leave through a pipe is a dead end") {
  const Pitfalls found = Solved{R"(
    ..w.............
    ..w.............
    ..w.............
    @.w............G
    ###....||#######
    ###....||#######
    ###....#########
    ###....#########
    ###....#########
    #######||#######)"}
                             .pitfalls();
  CHECK(found.traps.empty());
  // It can flap straight up the wall, but the wings then carry it into the pipe.
  REQUIRE(found.deadEnds.size() == 1);
  CHECK(found.deadEnds[0].column == 6);
}

TEST_CASE("the place under a frog is no dead end") {
  const Pitfalls found = Solved{R"(
    ......................
    ......................
    ......................
    ......................
    ......................
    @....H....H....H.....G
    ######################)"}
                             .pitfalls();
  CHECK(found.traps.empty());
  CHECK(found.deadEnds.empty());
}

TEST_CASE("a drop is blind if its foot is off the screen") {
  CHECK(Solved{dropOf(6)}.blindSpots().empty());
  const std::vector<BlindSpot> spots = Solved{dropOf(20)}.blindSpots();
  REQUIRE(spots.size() == 1);
  CHECK(spots[0].place.row == 12);
  CHECK(std::abs(spots[0].place.column - 6) <= 2);
  CHECK(spots[0].unseen.row == 32);
}

TEST_CASE("a long jump in plain sight is not blind") {
  CHECK(Solved{gapOf(7)}.blindSpots().empty());
}

TEST_CASE("a shot at something off the screen is blind") {
  const auto shaftOf = [](int tiles) {
    std::vector<std::string> rows(10, "IIIIIII");
    rows.emplace_back("IIIGGII");
    rows.insert(rows.end(), tiles, "III..II");
    rows.emplace_back("I@.o.II");
    rows.insert(rows.end(), 10, "#######");
    return Level{rows};
  };
  CHECK(Solved{shaftOf(6)}.blindSpots().empty());
  CHECK(Solved{shaftOf(16)}.blindSpots().size() == 1);
}

TEST_CASE("a fixed beat is found where one wins in time") {
  Solved hurdles{R"(
    ......................
    ......................
    ......................
    ......................
    @.....#.....#........G
    ######################)"};
  const std::optional<Beat> beat = findBeat(hurdles.game, 4 * kTicksPerSecond);
  REQUIRE(beat);
  Script script;
  for (Tick tick = 0; tick < beat->ticks; ++tick)
    append(script, tick % beat->period < beat->held ? kRightJump : kRight);
  const World end = played(hurdles.game.start().world, hurdles.level, hurdles.tuning, script);
  CHECK(end.status == Status::won);
  CHECK(!findBeat(hurdles.game, 2 * kTicksPerSecond));
}

TEST_CASE("a spring is needless unless the goal is too high without it") {
  const auto needlessWith = [](int tiles) {
    std::vector<std::string> rows(9);
    rows.emplace_back("......G");
    rows.insert(rows.end(), tiles - 1, ".....II");
    rows.emplace_back("@..S.II");
    rows.emplace_back("#######");
    return findNeedlessMechanics(Level{rows}, fixedRules(), 100'000);
  };
  CHECK(needlessWith(6).empty());
  const std::vector<NeedlessMechanic> needless = needlessWith(2);
  REQUIRE(needless.size() == 1);
  CHECK(needless[0].off.at(0).constant->name == "spring_speed");
}

} // namespace pcat::test
