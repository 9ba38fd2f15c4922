// The pictures of zones and looks.
#include "take.hpp"
#include "view/cat/figure.hpp"
#include "view/scene/collision_shapes.hpp"

using namespace pcat;
using namespace pcat::view;
using namespace pcat::test;

namespace {

constexpr Options kStill{.reducedMotion = true};

Layers allOver(const Rows& rows, Look look) {
  return {.looks = Rows(rows.size(), std::string(rows[0].size(), static_cast<char>(look)))};
}

} // namespace

TEST_CASE("a splash throws water up, and ripples the surface", "[pixels]") {
  const Layers pool{.zones = {"", "", "", "", "~~~~~~~", "~~~~~~~", "~~~~~~~"}};
  Take diving{{"...@...", "", "", "", "", "", "", "#######"}, pool, {.highContrast = true}};
  Take calm{{".......", "", "", "", "", "", "...@...", "#######"}, pool, {.highContrast = true}};
  diving.holdUntil(kNothing, [&] { return diving.world.cat.zone == Zone::water; });
  diving.hold(kNothing, 24);
  calm.hold(kNothing, diving.world.tick);
  CHECK(changes(diving.cells({2, 2}, 3), calm.cells({2, 2}, 3)) > 20);
  diving.hold(kNothing, 60);
  calm.hold(kNothing, 60);
  CHECK(changes(diving.cells({1, 4}), calm.cells({1, 4})) > 20);
}

TEST_CASE("water fills the open half of a slope at its edge", "[pixels]") {
  const Rows rows{"@.....", "#\\..##", "######"};
  const Picture wet = Take{rows, {.zones = {"", "..~~"}}, kBare}.cells({1, 1});
  const Picture dry = Take{rows, {}, kBare}.cells({1, 1});
  CHECK(wet.at(28, 16) != dry.at(28, 16));
  CHECK(wet.at(4, 28) == dry.at(4, 28));
}

TEST_CASE("in reversed gravity the cat and what stands there hang from the ceiling", "[pixels]") {
  const Rows upright{"..........", "..........", "@.S..K.G.V", "##########"};
  const Rows hanging(upright.rbegin(), upright.rend());
  const Picture up = Take{upright, {}, kStill}.whole();
  const Picture down = Take{hanging, {.zones = Rows(4, std::string(10, 'r'))}, kStill}.whole();
  // The cat, the spring, the dog, the goal and the vacuum.
  for (const Colour colour :
       {Coat{}.fur, rgb(0x45dfc0), rgb(0xdb9a55), rgb(0xe0a868), rgb(0xe9edf5)}) {
    const Patch standing = patchOf(up, colour);
    const Patch turned = patchOf(down, colour);
    REQUIRE(standing.count > 20);
    CHECK(std::abs(turned.top - (up.size.height - standing.bottom)) <= 1);
    CHECK(std::abs(turned.bottom - (up.size.height - standing.top)) <= 1);
  }
}

TEST_CASE("a one-way platform that is upside down collides at the bottom of its cell", "[pixels]") {
  const Take take{{"@.-"}, {.zones = {"..r"}}, {.plain = true}};
  CHECK(patchOf(take.cells({2, 0}), kSolidGrey) == Patch{128, 0, 28, 32, 32});
}

TEST_CASE("in every world, a material is far paler as a back wall than as ground", "[pixels]") {
  const Rows rows{"@.......", "........", "....####", "....####", "....####"};
  for (const Theme theme : kThemes)
    for (const auto& [look, name] : kLooks) {
      if (look == Look::plain)
        continue;
      INFO(name << " in the " << wordOf(theme));
      const Take take{rows, allOver(rows, look), kStill, {.theme = theme}};
      CHECK(brightness(take.cells({1, 3}, 2, 2)) > brightness(take.cells({5, 3}, 2, 2)) + 35);
    }
}

TEST_CASE("a material keeps to the shape of a slope", "[pixels]") {
  const Rows rows{"@.....", "......", ".ab#\\.", "######"};
  const Picture plain = Take{rows, {}, {.plain = true}}.cells({1, 2}, 4);
  const Picture sky =
      Take{{"@.....", "", "", "######"}, {.looks = {"", "", "", "kkkkkk"}}, kStill}.cells({1, 2},
                                                                                          4);
  const Picture brick =
      Take{rows, {.looks = {"", "", ".kkkk.", "kkkkkk"}}, kStill}.cells({1, 2}, 4);
  int strays = 0;
  for (int y = 2; y < 30; ++y)
    for (int x = 0; x < plain.size.width; ++x)
      if (plain.at(x, y - 2) == plain.at(x, y + 2))
        strays += (brick.at(x, y) == sky.at(x, y)) == (plain.at(x, y) == kWhite) ? 0 : 1;
  CHECK(strays == 0);
}

TEST_CASE("looks change neither the collision view nor high contrast, and never hide ice",
          "[pixels]") {
  const Rows rows{"@.......", "./#.....", "####IIII", "####IIII"};
  for (const Options options : {kBare, Options{.plain = true}})
    CHECK(changes(Take{rows, allOver(rows, Look::hedge), options}.whole(),
                  Take{rows, {}, options}.whole()) == 0);
  CHECK(changes(Take{rows, allOver(rows, Look::brick), kStill}.cells({6, 3}),
                Take{rows, {}, kStill}.cells({6, 3})) == 0);
}

TEST_CASE("a material keeps its pattern wherever the screen begins", "[pixels]") {
  Rows rows(6, std::string(12, '#'));
  rows[0][0] = '@';
  for (const auto& [look, name] : kLooks) {
    INFO(name);
    const Take take{rows, allOver(rows, look), kStill};
    const Picture wide = take.cells({3, 3}, 6);
    const Picture narrow = take.cells({6, 3}, 1);
    int jumps = 0;
    for (int y = 0; y < 32; ++y)
      for (int x = 0; x < 32; ++x)
        jumps += std::abs(narrow.at(x, y).green - wide.at(96 + x, y).green) > 2 ? 1 : 0;
    CHECK(jumps == 0);
  }
}
