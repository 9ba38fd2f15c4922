#include "formats/level/level_props.hpp"
#include "take.hpp"
#include "view/scenery/props.hpp"

#include <set>

using namespace pcat;
using namespace pcat::view;
using namespace pcat::test;

TEST_CASE("assets/props and src/view/props name the same props, each once", "[props]") {
  std::multiset<std::string_view> listed;
  std::multiset<std::string_view> painted;
  for (const formats::PropText& kind : formats::propKinds())
    listed.insert(kind.name);
  for (const PropArt& art : allPropArt())
    painted.insert(art.name);
  CHECK(listed == painted);
  for (const std::string_view name : listed) {
    INFO(name);
    CHECK(listed.count(name) == 1);
  }
}

TEST_CASE("every prop shows at its usual size, and can be drawn at any other", "[props]") {
  Rows rows(18, std::string(32, '.'));
  rows.back() = "@" + std::string(31, '#');
  rows[7].replace(4, 5, "==+++"); // Some props go with a lift.
  const auto pictureWith = [&](std::vector<Prop> props) {
    return Take{rows, {}, {.reducedMotion = true}, {.props = std::move(props)}}.whole();
  };
  const Picture empty = pictureWith({});
  for (const formats::PropText& kind : formats::propKinds()) {
    INFO(kind.name);
    const auto sized = [&](int width, int height) {
      return Prop{kind.name, boxAt({3 * kTile, 6 * kTile}, {width * kTile, height * kTile})};
    };
    constexpr int kMost = formats::kMaxPropSide;
    CHECK(changes(pictureWith({sized(kind.width, kind.height)}), empty) > 10);
    pictureWith({sized(1, 1), sized(kMost, 1), sized(1, kMost)});
  }
}

TEST_CASE("night dims the sky and the ground, and not the spikes", "[night]") {
  const Rows rows{".....", ".....", "@..^.", "#####", "#####"};
  const auto takeAt = [&](bool night) {
    return Take{rows, {}, {.reducedMotion = true}, {.night = night}};
  };
  Take day = takeAt(false);
  Take night = takeAt(true);
  CHECK(changes(day.cells({2, 0}), night.cells({2, 0})) > 200);
  CHECK(changes(day.cells({2, 4}), night.cells({2, 4})) > 200);
  const Picture spikes = night.cells({3, 2});
  CHECK(std::ranges::any_of(spikes.pixels, [](Colour pixel) { return pixel.red > 240; }));
}
