#include "pcat/mover.hpp"
#include "support/catch.hpp"

using namespace pcat;

TEST_CASE("a tall box stops where a ceiling has come down to its own height",
          "[collision][large]") {
  const Fixed height = GENERATE(14, 22, 30);
  Ground ground;
  ground.add({{0, 48 * kPixel, 200 * kPixel, 64 * kPixel}, kStone, 0, 0});
  // From x = 100, this ceiling drops to the floor at 45 degrees.
  ground.add({{100 * kPixel, 0, 148 * kPixel, 48 * kPixel}, kStone, 0, -2});
  Path path{boxAt(Vec{40, 48 - height} * kPixel, Vec{28, height} * kPixel)};
  REQUIRE(moveX(ground, path, 100 * kPixel, Stance::grounded).blocked);
  CHECK(path.box().right == (148 - height) * kPixel);
  CHECK(path.box().bottom == 48 * kPixel);
}

TEST_CASE("a path covers all that a large box passes over", "[collision][large]") {
  Path path{boxAt({}, Vec{40, 30} * kPixel)};
  path.goTo(Vec{10, -5} * kPixel);
  CHECK(path.bounds() == Box{0, -5 * kPixel, 50 * kPixel, 30 * kPixel});
}
