#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE("an edit leaves the cat in place, unless a block is now there", "[world]") {
  Scene scene{"@...\n####"};
  scene.hold(kRight, 32);
  const World kept = transplant(scene.world, levelOf("@...*\n##.##"), scene.tuning);
  REQUIRE((kept.cat.position == scene.world.cat.position));
  REQUIRE_FALSE(kept.cat.grounded);
  REQUIRE(transplant(scene.world, levelOf("@.#.\n####"), scene.tuning).cat.position.x == kPixel);
}

TEST_CASE("a level's hash follows its grid and form, and not its name", "[world]") {
  const std::uint64_t hash = levelOf("@.\n##").hash();
  REQUIRE(levelOf("name: Other\n@.\n##").hash() == hash);
  REQUIRE(levelOf(".@\n##").hash() != hash);
  REQUIRE(levelOf("form: flap\n@.\n##").hash() != hash);
}

TEST_CASE("the far corner of the widest level plays like the near one", "[collision][world]") {
  Scene scene{std::string(29'996, '.') + "....\n" + std::string(29'996, '.') + "@./#\n" +
              std::string(30'000, '#')};
  scene.hold(kRight, 100);
  REQUIRE(scene.x() + 14 == 480'000);
  REQUIRE(scene.feet() == 16);
}
