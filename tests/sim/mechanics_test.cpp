// These say what is missing from a new tile, zone, look or constant.

#include "pcat/mover.hpp"
#include "sim/mechanic.hpp"
#include "sim/surroundings.hpp"
#include "support/chaos.hpp"
#include "support/scene.hpp"

#include <set>

using namespace pcat;
using namespace pcat::test;

TEST_CASE("every tile has both a row and a mechanic, and they agree", "[mechanics]") {
  for (int code = 0; code < 128; ++code) {
    const auto glyph = static_cast<char>(code);
    const auto tile = static_cast<Tile>(glyph);
    CAPTURE(glyph);
    {
      INFO("A Tile needs a row at the end of kTileKinds, in sim/tile.hpp.");
      REQUIRE(isGlyph(glyph) == (findMechanic(tile) != nullptr));
    }
    if (!isGlyph(glyph) || tile == Tile::air)
      continue;
    const TileKind& kind = kindOf(tile);
    const Mechanic& mechanic = mechanicOf(tile);
    {
      INFO("A level file has another use for this glyph.");
      CHECK(std::string_view{" :;[]"}.find(glyph) == std::string_view::npos);
    }
    {
      INFO("A Role::thing needs a Mechanic::touch, and no other tile is ever touched.");
      CHECK((kind.role == Role::thing) == (mechanic.touch != nullptr));
    }
    {
      INFO("A solid with a Mechanic::isOpen needs a Material of its own in kComesAndGoes.");
      CHECK(((kind.material & kComesAndGoes) != 0) == (mechanic.isOpen != nullptr));
    }
    INFO("Add it to kEveryTile or kLooseCreatures in tests/support/chaos.hpp, so that the laws are "
         "tried with it. A solid also needs its outline in law_checker.cpp.");
    CHECK((std::string(kEveryTile).append(kLooseCreatures).append(kPlacedTiles)).find(glyph) !=
          std::string::npos);
  }
}

TEST_CASE("every setting has a unit, a range and a meaning", "[mechanics]") {
  for (const TileKind& kind : kTileKinds) {
    for (const Setting& setting : mechanicOf(kind.tile).settings) {
      CAPTURE(kind.name, setting.name);
      CHECK((setting.takesWord() || (scaleOf(setting.unit) != 0 && setting.min < setting.max)));
      CHECK(setting.meaning.ends_with('.'));
    }
  }
}

TEST_CASE("the tests have their own value for every constant", "[mechanics]") {
  for (const Constant& constant : constants()) {
    INFO("Add " << constant.name << " to kLaterValues in tests/support/test_tuning.cpp.");
    CHECK(hasTestValue(constant));
  }
}

TEST_CASE("worlds that differ in any state have different hashes", "[mechanics][world]") {
  const Scene scene{"........\n@.K..mTD\n########"};
  std::vector<World> worlds(9, scene.world);
  worlds[1].cat.grace = 1;
  worlds[2].cat.pounce.spent = true;
  worlds[3].cat.zone = Zone::water;
  worlds[4].cat.launchSpeed = 1;
  worlds[5].hasBell = true;
  worlds[6].state<Door>(0).openUntil = 9;
  worlds[7].state<Dog>(1).mood = DogMood::dazed;
  worlds[8].state<Moth>(2).awayUntil = 9;
  std::set<std::uint64_t> hashes;
  for (const World& world : worlds)
    hashes.insert(hashOf(world));
  REQUIRE(hashes.size() == worlds.size());
}

TEST_CASE("the mover takes a box of any size over the same floor", "[collision][mover]") {
  const Level level = levelOf(R"(
    ..................
    ..................
    ..................
    @....ab#\../cd....
    ##################
  )");
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Dice dice{seed};
    const Vec size{dice.between(kPixel, 40 * kPixel), dice.between(kPixel, 40 * kPixel)};
    const Ground ground = drawnTilesIn(level, level.bounds().grown(1, 1), {});
    Box box = boxAt({0, 4 * kTile - size.y}, size);
    while (box.right < 16 * kTile) {
      Path path{box};
      REQUIRE_FALSE(moveX(ground, path, dice.between(1, 30 * kPixel), Stance::grounded).blocked);
      box = path.box();
      REQUIRE_FALSE(overlapsAny(ground, box));
      REQUIRE(footingAt(ground, box).materials == kStone);
    }
  }
}
