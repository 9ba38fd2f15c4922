#include "take.hpp"
#include "view/cat/figure.hpp"
#include "view/scene/palette.hpp"

using namespace pcat;
using namespace pcat::view;
using test::kBare;
using test::patchOf;

namespace {

std::string longRun() {
  return std::string(60, '.') + "\n" + std::string(30, '.') + "@\n" + std::string(60, '#');
}

} // namespace

TEST_CASE("the ground has no seams at any size", "[pixels]") {
  const Size size = GENERATE(Size{801, 451}, Size{1366, 768}, Size{1023, 667}, Size{1720, 500});
  test::Studio studio{R"(
    ...@......
    ..ab##\...
    .########.
    .########.
  )",
                      kBare};
  const Picture picture = studio.frame(size);
  const Rect core = studio.stage.projection().toScreen(
      Box{kTile + 2 * kPixel, 2 * kTile + 4 * kPixel, 9 * kTile - 2 * kPixel, 4 * kTile});
  int flaws = 0;
  for (int y = static_cast<int>(core.top); y < size.height; ++y)
    for (int x = static_cast<int>(core.left); x < core.right(); ++x)
      flaws += picture.at(x, y) == kHighContrastPalette.ground ? 0 : 1;
  CHECK(flaws == 0);
}

TEST_CASE("the drawn ground lies within a px of where it collides", "[pixels]") {
  const std::string_view picture = R"(
    ..7###F......@
    ..............
    .ab#cd./\.II.#
    ##############
  )";
  const Picture art = test::Studio(picture, kBare).whole();
  const Picture plain = test::Studio(picture, {.plain = true}).whole();
  int strays = 0;
  for (int y = 2; y < plain.size.height - 2; ++y) {
    for (int x = 2; x < 12 * 16; ++x) {
      const bool air = art.at(x, y) == kHighContrastPalette.sky[0];
      bool agrees = false;
      for (int i = 0; i < 9; ++i)
        agrees = agrees || air == (plain.at(x + i % 3 - 1, y + i / 3 - 1) == kWhite);
      strays += agrees ? 0 : 1;
    }
  }
  CHECK(strays == 0);
}

TEST_CASE("the ground does not shimmer as the camera pans", "[pixels]") {
  const Size size{811, 457};
  test::Studio studio{longRun(), {}};
  const auto patchOfSoil = [&] {
    const Picture picture = studio.frame(size);
    const Rect cells = studio.stage.projection().toScreen(CellPos{40, 2}.box().grown(kTile, 0));
    std::vector<Colour> pixels;
    for (int y = static_cast<int>(cells.top) + 2; y < size.height; ++y)
      for (int x = static_cast<int>(cells.left); x < cells.right(); ++x)
        pixels.push_back(picture.at(x, y));
    return pixels;
  };
  const std::vector<Colour> first = patchOfSoil();
  const Vec start = studio.stage.projection().visible().corner();
  for (int frame = 0; frame < 10; ++frame) {
    studio.scene.hold(test::kRight, 5);
    const std::vector<Colour> now = patchOfSoil();
    int shimmer = 0;
    for (std::size_t i = 0; i < first.size(); ++i)
      shimmer = std::max(shimmer, std::abs(now.at(i).green - first[i].green));
    REQUIRE(shimmer <= 2);
  }
  CHECK(studio.stage.projection().visible().left > start.x + 8 * kPixel);
}

TEST_CASE("the drawn cat's paws stay on the floor", "[pixels]") {
  test::Studio studio{longRun(), {.highContrast = true}};
  const Size size{768, 432};
  for (int look = 0; look < 6; ++look) {
    // It stands, sits down and washes.
    studio.stage.advance(studio.moment(), size, 1.2 * (look > 0));
    const Picture picture = studio.frame(size);
    const Rect box = studio.stage.projection().toScreen(studio.scene.world.cat.box());
    int touching = 0;
    for (int x = static_cast<int>(box.left); x < box.right(); ++x)
      touching += picture.at(x, static_cast<int>(box.bottom()) - 1).red > 128 ? 1 : 0;
    REQUIRE(touching >= 3);
  }
}

TEST_CASE("a pipe turns the cat red", "[pixels]") {
  test::Studio studio{R"(
    @.|
    ###
  )",
                      {}};
  CHECK(patchOf(studio.frame({800, 450}), Coat{}.fur).count > 100);
  studio.scene.holdUntil(test::kRight, [&] { return !studio.scene.playing(); });
  const Picture picture = studio.frame({800, 450});
  CHECK(patchOf(picture, Coat{}.fur).count == 0);
  CHECK(patchOf(picture, kScaldedFur).count > 100);
}

TEST_CASE("every world covers every pixel, whatever the shape of the window", "[pixels]") {
  const Theme theme = GENERATE(from_range(kThemes));
  const Size size = GENERATE(Size{320, 180}, Size{640, 150}, Size{150, 400});
  const int row = GENERATE(0, 299);
  std::vector<std::string> rows(300, std::string(40, '.'));
  rows[row][20] = '@';
  // Ground and rooms stand in for the backdrop that they hide.
  for (const int top : {1, 292}) {
    rows[top].replace(12, 16, "ab###########cd#");
    rows[top + 1].replace(12, 16, "7##F..7#II#..R#F");
    rows[top + 4].replace(12, 16, "/#####\\.########");
    rows[top + 5].replace(12, 16, "################");
  }
  const Level level(rows, {.theme = theme});
  const Tuning tuning = test::testSheet().tuning();
  const World world = startWorld(level, tuning);
  const Moment moment{world, world, tuning};
  Stage stage(level);
  stage.advance(moment, size, 0);
  const Font font;
  const Picture picture =
      paint(size, [&](Canvas& canvas, Point) { stage.draw(canvas, font, moment); });
  CHECK(std::count_if(picture.pixels.begin(), picture.pixels.end(),
                      [](Colour pixel) { return pixel.alpha < 250; }) == 0);
}

TEST_CASE("with reduced motion, nothing but the cat moves", "[pixels]") {
  test::Studio studio{R"(
    @....*.1.w.C.G
    ##############
  )",
                      {.reducedMotion = true}};
  const Size size{480, 270};
  const Picture before = studio.frame(size);
  studio.stage.advance(studio.moment(), size, 0.7);
  const Picture after = studio.frame(size);
  const Rect cat =
      studio.stage.projection().toScreen(studio.scene.world.cat.box().grown(kTile, kTile));
  int moved = 0;
  for (int y = 0; y < size.height; ++y)
    for (int x = 0; x < size.width; ++x)
      moved += before.at(x, y) != after.at(x, y) && !cat.contains({1.0 * x, 1.0 * y}) ? 1 : 0;
  CHECK(moved == 0);
}
