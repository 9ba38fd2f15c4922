#include "support/scene.hpp"
#include "view/scene/outline.hpp"
#include "view/scene/rooms.hpp"

using namespace pcat;
using namespace pcat::view;

TEST_CASE("a round cat on a slope is let down and tilted until it touches", "[slope]") {
  test::Scene steep{R"(
    ..../#.
    @../##.
    #######
  )"};
  test::Scene gentle{R"(
    ..@....
    .##cd..
    #######
  )"};
  CHECK(slopeContactOf(steep.level, steep.world.cat.box()).sink == 0);

  // The corner is 7 tan(a) above the floor under the centre, and a circle needs 7 / cos(a) - 7.
  steep.holdUntil(test::kRight, [&] { return steep.x() >= 52; });
  const SlopeContact up = slopeContactOf(steep.level, steep.world.cat.box());
  CHECK(std::abs(up.sink - 4.10) < 0.05);
  CHECK(std::abs(up.tilt + kPi / 4) < 0.05);

  gentle.holdUntil(test::kRight, [&] { return gentle.x() >= 56; });
  const SlopeContact down = slopeContactOf(gentle.level, gentle.world.cat.box());
  CHECK(std::abs(down.sink - 2.67) < 0.05);
  CHECK(std::abs(down.tilt - std::atan(0.5)) < 0.05);
}

TEST_CASE("a cat that overhangs a ledge stays level", "[slope]") {
  const Level level = test::levelOf(R"(
    @..
    #..
  )");
  const SlopeContact contact = slopeContactOf(level, boxAt({14 * kPixel, 2 * kPixel}));
  CHECK(contact.sink == 0);
  CHECK(contact.tilt == 0);
}

TEST_CASE("the ground goes on past the level's edges, and so do its pits", "[ground]") {
  const Level level = test::levelOf(R"(
    .@..
    I#.d
  )");
  CHECK(shownCell(level, {-9, 1}).material == kIce);
  CHECK(shownCell(level, {1, 30}).tile == Tile::block);
  CHECK(shownCell(level, {2, 30}).tile == Tile::air);
  CHECK(shownCell(level, {9, 1}).tile == Tile::air);
  CHECK(shownCell(level, {1, -1}).tile == Tile::air);
}

TEST_CASE("a tunnel is indoors, and the air under a small island is not", "[rooms]") {
  const Level level = test::levelOf(R"(
    .@......................
    ..#######..######...##..
    ........................
    ........................
    ########################
  )");
  const Rooms rooms(level);
  CHECK(rooms.contains({4, 2}));
  CHECK(rooms.contains({9, 3})); // Under the hole in its roof.
  CHECK_FALSE(rooms.contains({4, 0}));
  CHECK_FALSE(rooms.contains({20, 2}));
  CHECK_FALSE(rooms.contains({-1, 2}));
}

TEST_CASE("a shelf of ice is a ceiling only within a room", "[rooms]") {
  const Level level = test::levelOf(R"(
    .@..........########
    ....................
    ..IIIIIIII..IIIIIIII
    ....................
    ####################
  )");
  const Rooms rooms(level);
  CHECK_FALSE(rooms.contains({5, 3}));
  CHECK(rooms.contains({15, 3}));
}

TEST_CASE("a room takes in its pits, and does not spill out of its door", "[rooms]") {
  const Level level = test::levelOf(R"(
    .@................
    ###########.......
    #...............#.
    #...............#.
    ####..############
    ####..############
  )");
  const Rooms rooms(level);
  CHECK(rooms.contains({4, 2}));
  CHECK(rooms.contains({5, 5}));
  CHECK(rooms.contains({10, 3}));
  CHECK_FALSE(rooms.contains({11, 3}));
}
