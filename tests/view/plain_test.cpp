#include "studio.hpp"
#include "view/scene/collision_shapes.hpp"

using namespace pcat;
using namespace pcat::view;
using test::patchOf;

TEST_CASE("the resting cat neither trembles nor hovers", "[pixels]") {
  const Size size = GENERATE(Size{432, 288}, Size{557, 343}, Size{800, 450});
  test::Studio studio{R"(
    ..@..
    .....
    .....
    #####
  )",
                      {.plain = true}};
  studio.scene.shift(0.37, -0.61);
  studio.scene.holdUntil(test::kNothing, [&] { return studio.scene.grounded(); });

  const Picture first = studio.frame(size);
  const test::Patch cat = patchOf(first, kBlack);
  const int middle = (cat.left + cat.right) / 2;
  CHECK(first.at(middle, cat.bottom - 1) == kBlack);
  CHECK(first.at(middle, cat.bottom) == kSolidGrey);
  for (int frame = 0; frame < 4; ++frame) {
    studio.scene.hold(test::kNothing);
    const bool same = studio.frame(size).pixels == first.pixels;
    REQUIRE(same);
  }
}

TEST_CASE("the cat's disc fills its box at the truncated position", "[pixels]") {
  test::Studio studio{R"(
    .......
    .......
    .......
    .......
    @......
    #######
  )",
                      {.plain = true}};
  for (int frame = 0; frame < 12; ++frame) {
    studio.scene.hold(test::kRightJump, 5);
    const int x = static_cast<int>(studio.scene.x());
    const int y = static_cast<int>(studio.scene.y());
    REQUIRE(patchOf(studio.whole(), kBlack) == test::Patch{156, x, y, x + 14, y + 14});
  }
}

TEST_CASE("the collision view has three colours, and mirrored slopes are mirror images",
          "[pixels]") {
  test::Studio studio{R"(
    F...@...7
    ./\...-..
    ab#####cd
  )",
                      {.plain = true}};
  const Picture picture = studio.whole();
  const int steep = 16 * 17 / 2;
  CHECK(patchOf(picture, kSolidGrey).count == 4 * steep + 7 * 256 + 2 * 16);
  CHECK(patchOf(picture, kWhite).count + patchOf(picture, kSolidGrey).count + 156 == 144 * 48);
  for (int y = 0; y < 16; ++y) {
    for (int x = 0; x < 16; ++x) {
      REQUIRE(picture.at(x, y) == picture.at(143 - x, y));
      REQUIRE(picture.at(16 + x, 16 + y) == picture.at(47 - x, 16 + y));
    }
  }
}

TEST_CASE("lifts and shut gates are Ground, and open gates and things are not", "[pixels]") {
  test::Studio studio{R"(
    ==.r.y.1.*.|.^.@
    ...............#
  )",
                      {.plain = true}};
  const Picture picture = studio.whole();
  CHECK(picture.at(8, 8) == kSolidGrey);
  CHECK(picture.at(3 * 16 + 8, 8) == kSolidGrey);
  CHECK(patchOf(picture, kSolidGrey).count == 4 * 256);
  CHECK(patchOf(picture, kBlack).count == 156);
}

TEST_CASE("a level wider than any texture is drawn whole", "[pixels]") {
  test::Studio studio{std::string(1099, '.') + "@\n" + std::string(1100, '#'), {.plain = true}};
  const Picture picture = studio.whole();
  CHECK(patchOf(picture, kSolidGrey) == test::Patch{17'600 * 16, 0, 16, 17'600, 32});
  CHECK(patchOf(picture, kBlack) == test::Patch{156, 17'585, 2, 17'599, 16});
}
