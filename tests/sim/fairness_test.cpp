// No button weakens a launch, and no forgiveness kills. fairness_property_test.cpp tries the same
// on random worlds.

#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

constexpr std::string_view kSpringByWall = R"(
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  ...#
  @.S#
  ####
)";

double springHeight() {
  Scene scene{kSpringByWall};
  scene.hold(kRight, 100);
  return scene.climbed();
}

} // namespace

TEST_CASE("a press at any time round a spring never makes it weaker", "[fair][spring]") {
  const int airJumps = GENERATE(0, 2);
  const int held = GENERATE(1, 4, 60);
  const double full = springHeight();
  REQUIRE(full > 120);
  for (int press = 17; press < 70; ++press) { // The spring fires on tick 19.
    Scene scene{kSpringByWall, {{"air_jumps", airJumps}}};
    scene.hold(kRight, press);
    scene.hold(kRightJump, held);
    scene.hold(kRight, 80);
    CAPTURE(press, held, airJumps);
    REQUIRE(scene.count(EventKind::spring) > 0);
    REQUIRE(scene.climbed() >= full);
  }
}

TEST_CASE("a flap does not slow the rise from a spring", "[fair][spring][flap]") {
  Scene scene{"form: flap\n" + std::string(kSpringByWall)};
  scene.holdUntil(kNothing, [&] { return scene.count(EventKind::spring) == 1; });
  scene.hold(kJump);
  REQUIRE(scene.vy() == Approx(-588));
}

TEST_CASE("under a low ceiling a spring bumps the cat once, and lets it down", "[fair][spring]") {
  Scene scene{R"(
    ####
    @.S.
    ####
  )"};
  scene.hold(kRight, 30);
  scene.hold(kNothing, 60);
  REQUIRE(scene.count(EventKind::spring) == 1);
  REQUIRE(scene.count(EventKind::headBump) == 1);
  REQUIRE(scene.grounded());
}

TEST_CASE("a corner nudge is made unless it leads into spikes", "[fair][nudge]") {
  const auto [picture, nudged] = GENERATE(std::pair{"...\n##.\n#..\n...\n@..\n###", true},
                                          std::pair{"...\n##.\n#v.\n...\n@..\n###", false},
                                          std::pair{"#..\n#>.\n#..\n...\n@..\n###", false});
  CAPTURE(picture);
  Scene scene{picture, {{"jump_speed", 480}}};
  scene.shift(12);
  scene.hold(kJump, 90);
  REQUIRE(scene.world.deaths == 0);
  REQUIRE(scene.x() == (nudged ? 16 : 13));
}

TEST_CASE("an early press is dropped if its jump would end in spikes", "[fair][buffer]") {
  const auto [picture, jumps] =
      GENERATE(std::pair{"#\n.\n@\n.\n#", 1}, std::pair{"#\nv\n@\n.\n#", 0});
  Scene scene{picture};
  scene.holdUntil(kNothing, [&] { return scene.feet() > 58; });
  scene.hold(kJump, 90);
  REQUIRE(scene.count(EventKind::jump) == jumps);
  REQUIRE(scene.world.deaths == 0);
}

TEST_CASE("a press just over a floor jumps from it, and kicks off no wall", "[fair][buffer]") {
  Scene scene{R"(
    ..@#
    ...#
    ...#
    ...#
    ...#
    ####
  )",
              {{"air_jumps", GENERATE(0, 1)}}};
  const double gap = GENERATE(3, 6, 11);
  scene.holdUntil(kNothing, [&] { return scene.feet() > 80 - gap; });
  REQUIRE_FALSE(scene.grounded());
  scene.hold(kJump, 30);
  REQUIRE(scene.count(EventKind::jump) == 1);
  REQUIRE(scene.x() == 33);
}

TEST_CASE("just over spikes, the same press is still a wall jump", "[fair][buffer]") {
  Scene scene{R"(
    ..@#
    ...#
    ..^#
    ####
  )"};
  scene.holdUntil(kNothing, [&] { return scene.feet() > 37; });
  scene.hold(kJump, 10);
  REQUIRE(scene.count(EventKind::wallJump) == 1);
  REQUIRE(scene.playing());
}

TEST_CASE("a creature at the checkpoint costs one life, and not three", "[fair][respawn]") {
  Scene scene{R"(
    .......
    @C.V..#
    #######
  )"};
  scene.hold(kRight, 16);
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  scene.holdUntil(kNothing, [&] { return scene.playing(); });
  scene.hold(kNothing, 60);
  REQUIRE(scene.world.deaths == 1);
}

TEST_CASE("with nowhere to go, even an invincible cat is crushed", "[collision][fair][lift]") {
  Scene scene{R"(
    ####
    #==#
    #+@#
    ####
  )",
              {{"invincible", 1}}};
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::crushed);
}

TEST_CASE("a lift squeezes an invincible cat out, and through no wall", "[fair][lift]") {
  Scene scene{R"(
    #....#
    #====#
    #.+..#
    #.+@.#
    ######
  )",
              {{"invincible", 1}}};
  scene.hold(kNothing, 400);
  REQUIRE(scene.world.deaths == 0);
  REQUIRE(scene.count(EventKind::squeeze) == 1);
  REQUIRE(scene.x() == 49);
}
