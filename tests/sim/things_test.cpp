#include "pcat/path.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("no speed skips a fish, spikes or the goal", "[collision][things]") {
  const double offset = GENERATE(range(0.0, 33.0, 3.3));
  const auto run = [&](const std::string& things) {
    Scene scene{"@" + std::string(40, '.') + things + "....\n" + std::string(50, '#'),
                {{"run_speed", 4000}, {"run_acceleration", 20000}}};
    scene.shift(offset);
    scene.holdUntil(kRight, [&] { return !scene.playing(); });
    return scene.world;
  };
  REQUIRE(run("*.G").fish == 1);
  REQUIRE(run("^G").harm == Harm::spikes);
  REQUIRE(run("G^").status == Status::won);
}

TEST_CASE("a fast run down a slope does not hit spikes that it passes under",
          "[collision][things]") {
  Path path{boxAt({0, 0})};
  path.goTo({32 * kPixel, 32 * kPixel});
  REQUIRE_FALSE(path.distanceTo({30 * kPixel, 0, 46 * kPixel, 16 * kPixel}));
  REQUIRE(path.distanceTo({29 * kPixel, 0, 46 * kPixel, 16 * kPixel}));
}

TEST_CASE("after a death the cat is back at its checkpoint, with its fish, in 0.3 s", "[things]") {
  Scene scene{R"(
    @.C.*.^
    #######
  )"};
  scene.holdUntil(kRight, [&] { return !scene.playing(); });
  scene.hold(kNothing, 35);
  REQUIRE_FALSE(scene.playing());
  scene.hold(kNothing);
  REQUIRE(scene.playing());
  REQUIRE(scene.grounded());
  REQUIRE(scene.x() == 33);
  REQUIRE(scene.world.fish == 1);
  REQUIRE(scene.world.deaths == 1);
}

TEST_CASE("a jump over a checkpoint still counts", "[things]") {
  Scene scene{R"(
    ......
    ......
    ......
    ......
    @.C...
    ######
  )"};
  scene.hold(kRightJump, 60);
  REQUIRE((scene.world.checkpoint == CellPos{2, 4}));
}

TEST_CASE("retry sends the cat back", "[things]") {
  Scene scene{"@...\n####"};
  scene.hold(kRight, 20);
  scene.hold({.retry = true});
  scene.hold(kNothing, 36);
  REQUIRE(scene.x() == 1);
}

TEST_CASE("nothing hurts an invincible cat, and a pit throws it back", "[things]") {
  Scene scene{"@^|H..\n####..", {{"invincible", 1}}};
  scene.hold(kRight, 400);
  REQUIRE(scene.world.deaths == 0);
  REQUIRE(scene.x() == 82);
}

TEST_CASE("a spring throws the cat as high as spring_speed says, jump or no jump",
          "[things][spring]") {
  Scene scene{std::string(".\n") + std::string(10, '\n') + "@S\n##"};
  scene.holdUntil(kRight, [&] { return scene.vy() < 0; });
  scene.hold(kNothing, 60);
  REQUIRE(scene.climbed() == Approx(0.1 * 49 * 50 / 2)); // 4.9 + 4.8 + ... + 0.1
}

TEST_CASE("pickups change the cat's form on the way", "[things]") {
  Scene scene{"@.w.k.o.\n########"};
  scene.holdUntil(kRight, [&] { return scene.world.cat.form == Form::flap; });
  scene.holdUntil(kNothing, [&] { return scene.world.cat.form == Form::walk; });
  scene.holdUntil(kRight, [&] { return scene.world.cat.aiming(); });
  REQUIRE(scene.count(EventKind::transform) == 3);
}

TEST_CASE("a crumbling block holds for crumble_time, and then comes back", "[collision][crumble]") {
  Scene scene{R"(
    .@.
    .%.
    ...
    ###
  )"};
  scene.hold(kNothing, 61);
  REQUIRE(scene.alwaysGrounded());
  scene.hold(kNothing);
  REQUIRE_FALSE(scene.grounded());
  scene.hold(kNothing, 121);
  REQUIRE(scene.world.cracks.empty());
}

TEST_CASE("a crumbled block waits for the cat to leave before it comes back",
          "[collision][crumble]") {
  Scene scene{R"(
    .@..
    .%..
    ####
  )"};
  scene.hold(kNothing, 400);
  REQUIRE(scene.feet() == 32);
  REQUIRE(scene.world.cracks.size() == 1);
  scene.hold(kRight, 20);
  scene.hold(kLeft, 20);
  REQUIRE(scene.x() == 32);
}

TEST_CASE("a long bridge crumbles all the way", "[collision][crumble]") {
  Scene scene{"@\n#" + std::string(60, '%') + "#",
              {{"run_speed", 600}, {"crumble_return_time", 10}}};
  scene.hold(kRight, 200);
  REQUIRE(scene.count(EventKind::crack) == 60);
}
