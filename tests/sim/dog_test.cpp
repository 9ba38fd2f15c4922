#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

const Dog& dogOf(const Scene& scene) { return scene.world.state<Dog>(0); }

} // namespace

TEST_CASE("the dog sleeps, barks, chases and catches a cat that stands still", "[dog]") {
  Scene scene{R"(
    ................
    @............K..
    ################
  )"};
  scene.hold(kNothing, 100);
  REQUIRE(dogOf(scene).mood == DogMood::asleep);
  scene.holdUntil(kRight, [&] { return scene.count(EventKind::bark) == 1; });
  const Dog barking = dogOf(scene);
  scene.hold(kNothing, 70);
  REQUIRE((dogOf(scene).position == barking.position));
  scene.holdUntil(kNothing, [&] { return !scene.playing(); });
  REQUIRE(scene.world.harm == Harm::creature);

  scene.holdUntil(kNothing, [&] { return scene.playing(); });
  REQUIRE(dogOf(scene).mood == DogMood::asleep);
  REQUIRE((dogOf(scene).position == barking.position));
}

TEST_CASE("it runs over slopes, stops at a wall, and gives up", "[dog][collision]") {
  Scene scene{R"(
    @.........
    #.........
    #.........
    #.....K...
    #.../#####
    ##########
  )"};
  scene.holdUntil(kNothing, [&] { return scene.count(EventKind::pant) == 1; });
  REQUIRE(
      (dogOf(scene).box() == Box{kTile, 5 * kTile - kDogSize.y, kTile + kDogSize.x, 5 * kTile}));
}

TEST_CASE("it does not fit where the cat does, leave its floor, or pass its leash",
          "[dog][collision]") {
  const auto [picture, nearest] = GENERATE(
      std::pair{"..#.....\n@.....K.\n########", 48}, std::pair{"........\n@.....K.\n#...####", 50},
      std::pair{"........\n@.....K.\n########\n[objects]\ndog 7,2: leash=1", 74});
  Scene scene{picture};
  scene.hold(kNothing, 400);
  REQUIRE(scene.playing());
  REQUIRE(toPixels(dogOf(scene).position.x) == Approx(nearest).margin(1));
}

TEST_CASE("a bounce on its head dazes it, and a dazed dog does no harm", "[dog]") {
  Scene scene{R"(
    ..@..
    .....
    .....
    ..K..
    #####
  )"};
  scene.holdUntil(kNothing, [&] { return scene.count(EventKind::stomp) == 1; });
  REQUIRE(dogOf(scene).mood == DogMood::dazed);
  scene.holdUntil(kLeft, [&] { return scene.grounded(); });
  scene.hold(kRight, 60);
  REQUIRE(scene.playing());
  REQUIRE(scene.x() > 54);
}

TEST_CASE("a dog with no room or no floor is refused", "[dog]") {
  REQUIRE_THROWS_WITH(levelOf(GENERATE("....\n@.K#\n####", "....\n@.K.\n#...")),
                      Catch::Matchers::EndsWith("air beside and above it (column 3)"));
}
