#include "view/canvas/projection.hpp"

#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::view;

TEST_CASE("the view is at least 18 tiles high and 24 wide, and no larger than that needs",
          "[snapping]") {
  CHECK(Projection::tileFor({800, 450}) == 25);
  CHECK(Projection::tileFor({1280, 720}) == 40);
  CHECK(Projection::tileFor({1366, 768}) == 42);
  CHECK(Projection::tileFor({3440, 1440}) == 80);
  CHECK(Projection::tileFor({3840, 2160}) == 120);
  CHECK(Projection::tileFor({720, 1280}) == 30);
  CHECK(Projection::tileFor({1, 1}) == 1);
}

TEST_CASE("positions are truncated, never rounded", "[snapping]") {
  const Projection projection({512, 288}, 16, {});
  CHECK(projection.toScreen(Vec{6 * kPixel - 1, 8 * kPixel - 1}) == Point{5, 7});
  CHECK(projection.toScreen(Vec{6 * kPixel, 8 * kPixel}) == Point{6, 8});
  CHECK(projection.toScreen(Vec{-1, -kPixel}) == Point{-1, -1});
}

TEST_CASE("still things keep their distance as the camera pans, even far from the origin",
          "[snapping]") {
  const int tile = GENERATE(25, 40, 43, 120);
  const Fixed home = GENERATE(Fixed{0}, 29'000 * kTile, 5'000'000 * kTile);
  const Vec first{home + 3 * kTile + 12'345, 77'777};
  const Vec second{home + 9 * kTile + 99'999, 5 * kTile + 1};
  Projection projection({1280, 720}, tile, {home, 0});
  const Point apart = projection.toScreen(second) - projection.toScreen(first);
  for (Fixed step = 0; step < 300; ++step) {
    projection.pan({home + step * 13'001, step * 7'919}, {home + step * 171'313, 0});
    REQUIRE(projection.toScreen(second) - projection.toScreen(first) == apart);
    REQUIRE(projection.toScreen(CellPos{cellOf(home) + 4, 2}.box()).width == tile);
  }
}

TEST_CASE("a cat that the camera keeps pace with does not jitter on screen", "[snapping]") {
  const int tile = GENERATE(25, 40, 43, 60);
  const Vec gap{10 * kTile + 31'337, 0};
  Projection projection({1280, 720}, tile, {});
  const Point at = projection.toScreen(gap);
  for (Fixed frame = 1; frame < 300; ++frame) {
    const Vec corner{frame * 345'679, 0};
    projection.pan(corner, corner + gap);
    REQUIRE(projection.toScreen(corner + gap) == at);
  }
}

TEST_CASE("the ground never steps back under a slow camera and a quick cat", "[snapping]") {
  const Fixed creep = GENERATE(0, 9'001);
  Projection projection({1280, 720}, 40, {12'345, 0});
  double ground = 0;
  for (Fixed frame = 1; frame < 300; ++frame) {
    projection.pan({12'345 + frame * creep, 0}, {frame * 345'679, 0});
    const double now = projection.toScreen(Vec{}).x;
    REQUIRE(now <= ground);
    REQUIRE(now >= ground - (creep > 0 ? 1 : 0));
    ground = now;
  }
}

TEST_CASE("a mouse position leads back to its own pixel", "[snapping]") {
  const Projection projection({1366, 768}, 42, {-3 * kTile + 17, 1000 * kTile + 5});
  for (const Point pixel : {Point{0, 0}, Point{683, 384}, Point{1365, 767}, Point{-20, 900}})
    CHECK(projection.toScreen(projection.toWorld(pixel)) == pixel);
}
