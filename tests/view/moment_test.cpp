#include "view/scene/moment.hpp"

#include "support/catch.hpp"

using namespace pcat;

TEST_CASE("a frame between two ticks shows the cat between its two positions", "[moment]") {
  const Tuning tuning{};
  World before{.cat = {.position = {29'000 * kTile, 400}}, .tick = 119};
  const World now{.cat = {.position = {29'000 * kTile + 400, 0}}, .tick = 120};
  CHECK(view::Moment{before, now, tuning, 0.25}.cat().position == Vec{29'000 * kTile + 100, 300});
  CHECK(view::Moment{before, now, tuning, 1}.cat().position == now.cat.position);
  CHECK(view::Moment{before, now, tuning, 1}.seconds() == 1);

  SECTION("but a cat that comes back to life does not slide there") {
    before.status = Status::dead;
    CHECK(view::Moment{before, now, tuning, 0.25}.cat().position == now.cat.position);
  }
}
