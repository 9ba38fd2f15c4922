#include "support/catch.hpp"
#include "view/pixels/memory_target.hpp"

#include <limits>
#include <random>

using namespace pcat::view;

namespace {

constexpr Pixel kMist = toPixel({200, 100, 50, 64});

int countOf(const Image& image, Pixel pixel) {
  return static_cast<int>(std::ranges::count(image.pixels, pixel));
}

} // namespace

TEST_CASE("paint that is opaque replaces, and paint that is clear changes nothing", "[pixels]") {
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    const Pixel under = static_cast<Pixel>(random()) | 0xff000000;
    const auto colour = std::bit_cast<Colour>(static_cast<std::uint32_t>(random()));
    REQUIRE(over(0, under) == under);
    REQUIRE(over(under, toPixel(colour)) == under);
    REQUIRE(opacityOf(over(toPixel(colour), under)) == 255);
    REQUIRE(times(toPixel(colour), toPixel(kWhite)) == toPixel(colour));
    REQUIRE(toPixel(toColour(under)) == under);
  }
}

TEST_CASE("shapes that share a side paint each pixel exactly once", "[pixels]") {
  std::mt19937 random(2);
  // Quarters of a pixel, so that many corners and sides fall exactly on a pixel's centre.
  const auto within = [&](int most) { return static_cast<float>(random() % (4 * most)) / 4; };
  for (int round = 0; round < 300; ++round) {
    Image image({37, 23});
    MemoryTarget target(image);
    const Corner hub{within(37), within(23)};
    const std::array<Corner, 4> rim{{{-within(50), -within(50)},
                                     {90, -within(50)},
                                     {37 + within(50), 23 + within(50)},
                                     {-within(50), 70}}};
    for (std::size_t i = 0; i < rim.size(); ++i) {
      const Corner next = rim[(i + 1) % rim.size()];
      if (random() % 2 == 0)
        target.triangle(hub, rim[i], next, {kMist, kMist});
      else
        target.convex(std::array{hub, rim[i], next}, kMist);
    }
    REQUIRE(countOf(image, kMist) == 37 * 23);
    REQUIRE(countOf(image, kMist) + countOf(image, 0) == std::ssize(image.pixels));
  }
}

TEST_CASE("a strip covers the same pixels as its two triangles", "[pixels]") {
  std::mt19937 random(4);
  const auto within = [&](int most) { return static_cast<float>(random() % (4 * most)) / 4; };
  for (int round = 0; round < 300; ++round) {
    const Corner a{within(40), within(40)};
    const Corner b{within(40), within(40)};
    const Corner by{within(20) - 10, within(20) - 10};
    const std::array<Corner, 4> corners{a, b, {b.x + by.x, b.y + by.y}, {a.x + by.x, a.y + by.y}};
    Image whole({37, 23});
    Image halves = whole;
    MemoryTarget(whole).strip(corners, {kMist, kMist});
    MemoryTarget(halves).Target::strip(corners, {kMist, kMist});
    REQUIRE((whole.pixels == halves.pixels));
  }
}

TEST_CASE("a shade changes evenly along a wide triangle", "[pixels]") {
  Image image({4000, 1});
  MemoryTarget(image).triangle({0, -9, 0}, {0, 9, 0}, {4000, 0.5, 1},
                               {toPixel(kBlack), toPixel(kWhite)});
  for (int x = 0; x < 3990; ++x)
    REQUIRE(std::abs(toColour(image.row(0)[x]).green - x * 255 / 4000) <= 1);
}

TEST_CASE("a shape that is huge, far away or no number stays within the image", "[pixels]") {
  const std::array places{0.F,
                          5.5F,
                          -1e30F,
                          1e30F,
                          1e-30F,
                          std::numeric_limits<float>::infinity(),
                          std::numeric_limits<float>::quiet_NaN()};
  std::mt19937 random(3);
  const auto any = [&] { return places[random() % places.size()]; };
  Image image({9, 9});
  MemoryTarget target(image);
  for (int round = 0; round < 3000; ++round) {
    const std::array<Corner, 3> corners{{{any(), any(), 0}, {any(), any(), 1}, {any(), any(), 1}}};
    target.triangle(corners[0], corners[1], corners[2], {kMist, 0});
    target.convex(corners, kMist);
    target.strip({corners[0], corners[1], corners[2], {any(), any(), 0}}, {kMist, 0});
    target.rect({any(), any(), any(), any()}, {kMist, 0});
  }
  for (int y = 0; y < 9; ++y)
    CHECK(std::all_of(image.row(y) + 9, image.row(y) + strideFor(9), std::logical_not{}));
}
