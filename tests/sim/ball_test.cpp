#include "support/scene.hpp"

#include <cmath>
#include <numbers>

using namespace pcat;
using namespace pcat::test;

namespace {

constexpr std::string_view kRoom = R"(
  form: ball
  .......
  .......
  ...@...
  .......
  .......
)";

/// Where a point that flies freely to `far` is, between mirrors at 0 and `room`.
double folded(double far, double room) { return std::abs(std::remainder(far, 2 * room)); }

double radians(double degrees) { return degrees * std::numbers::pi / 180; }

} // namespace

TEST_CASE("whole-number sines agree with the C library's", "[ball]") {
  double worst = 0;
  for (int angle = 0; angle < 36000; angle += 7) {
    const Vec direction = directionAt(angle);
    worst = std::max(
        {worst,
         std::abs(static_cast<double>(direction.x) / kUnit - std::cos(radians(angle / 100.0))),
         std::abs(static_cast<double>(direction.y) / kUnit + std::sin(radians(angle / 100.0)))});
  }
  REQUIRE(worst < 1e-7);
}

TEST_CASE("the ball hangs still until it is launched", "[ball]") {
  Scene scene{kRoom};
  scene.hold(kRightJump, 50);
  REQUIRE(scene.x() == 49);
  REQUIRE(scene.y() == 34);
  scene.hold(sling(30));
  REQUIRE(scene.vx() == Approx(360 * std::sqrt(3) / 2));
  REQUIRE(scene.vy() == Approx(-180));
}

TEST_CASE("all four edges reflect the ball like mirrors, and no distance is lost",
          "[collision][ball]") {
  const int angle = GENERATE(0, 17, 45, 133, 270, 341);
  const double speed = GENERATE(360, 4000);
  Scene scene{kRoom, {{"ball_speed", speed}}};
  scene.hold(sling(angle), 120);
  REQUIRE(scene.x() == Approx(folded(49 + speed * std::cos(radians(angle)), 98)).margin(0.01));
  REQUIRE(scene.y() == Approx(folded(34 - speed * std::sin(radians(angle)), 66)).margin(0.01));
}

TEST_CASE("slopes reflect the ball about their normal", "[collision][ball][slope]") {
  struct Case {
    std::string glyph;
    double vx, vy;
  };
  const Case each =
      GENERATE(Case{"/", 0, -360}, Case{"7", 0, 360}, Case{"a", 216, -288}, Case{"\\", -360, 0});
  Scene scene{"form: ball\n.....\n@.." + each.glyph + ".\n....."};
  scene.shift(0, each.glyph == "7" ? 0 : -1);
  scene.holdUntil(sling(0), [&] { return scene.count(EventKind::ballBounce) > 0; });
  REQUIRE(scene.vx() == Approx(each.vx).margin(0.001));
  REQUIRE(scene.vy() == Approx(each.vy).margin(0.001));
}

TEST_CASE("a bounce off a slope loses no distance", "[collision][ball][slope]") {
  Scene scene{"form: ball\n....\n....\n....\n@../\n####"};
  scene.shift(0, -5); // Its corner meets the slope after 38 px.
  scene.hold(sling(0), 20);
  REQUIRE(scene.x() == 39);
  REQUIRE(scene.y() == 45 - (60 - 38));
}

TEST_CASE("a ball that clips a slope's tip bounces off it as off a flat",
          "[collision][ball][slope]") {
  Scene scene{"form: ball\n.@.\n./.\n..."};
  scene.shift(2.5, -0.5);
  scene.hold(sling(225));
  REQUIRE(scene.vx() == Approx(-360 / std::sqrt(2)));
  REQUIRE(scene.vy() == Approx(-360 / std::sqrt(2)));
}

TEST_CASE("where a steep slope turns gentle, the ball bounces off the one that it flew at",
          "[collision][ball][slope]") {
  Scene scene{"form: ball\n...\n@.a\n./#"};
  scene.shift(15, 1.9); // 0.1 px above the steep slope, and 2 px short of its tip.
  scene.hold(sling(315));
  REQUIRE(scene.vx() == Approx(-360 / std::sqrt(2)));
  REQUIRE(scene.vy() == Approx(-360 / std::sqrt(2)));
}

TEST_CASE("the ball slows by ball_drag and uncurls when it has nearly stopped", "[ball]") {
  Scene scene{kRoom, {{"ball_drag", 240}}};
  scene.hold(sling(0), 61);
  REQUIRE(std::abs(scene.vx()) == 240);
  scene.holdUntil(kNothing, [&] { return scene.world.cat.form == Form::walk; });
  REQUIRE(scene.world.tick == 151);
}

TEST_CASE("a drop is hit within hit_scale times the two radii", "[collision][ball][drop]") {
  const double aside = GENERATE(13.4, 13.5, 13.6); // 0.9 * (7 + 8) is 13.5.
  Scene scene{R"(
    form: ball
    @....1...
    .........
  )",
              {{"ball_speed", GENERATE(100, 360, 4000)}}};
  scene.shift(0, aside - 1);
  scene.holdUntil(sling(0), [&] { return scene.x() > 100 || scene.vx() < 0 || scene.vy() != 0; });
  REQUIRE(scene.count(EventKind::pop) == (aside <= 13.5 ? 1 : 0));
}

TEST_CASE("the ball leaves a drop along the line through their centres, once",
          "[collision][ball][drop]") {
  const int angle = GENERATE(range(-15, 16, 3));
  const double speed = GENERATE(360, 4000);
  Scene scene{R"(
    form: ball
    ......
    @..1..
    ......
  )",
              {{"ball_speed", speed}}};
  scene.shift(0, -1);
  scene.holdUntil(sling((angle + 360) % 360), [&] { return scene.count(EventKind::pop) > 0; });
  const double dx = scene.x() + 7 - 56;
  const double dy = scene.y() + 7 - 24;
  REQUIRE(dx < 0);
  REQUIRE(scene.vx() == Approx(speed * dx / std::hypot(dx, dy)).margin(0.01));
  REQUIRE(scene.vy() == Approx(speed * dy / std::hypot(dx, dy)).margin(0.01));
  scene.hold(kNothing, 100);
  REQUIRE(scene.count(EventKind::pop) == 1);
}

TEST_CASE("a ball that stops on a drop's very centre goes back", "[collision][ball][drop]") {
  Scene scene{"form: ball\n@..1..", {{"hit_scale", 0}, {"ball_speed", 377}}};
  scene.shift(0, -1);
  scene.holdUntil(sling(0), [&] { return scene.vx() < 0; });
  REQUIRE(scene.x() + 7 == 56);
  REQUIRE(scene.vx() == -377);
}

TEST_CASE("two drops hit in one tick follow hit_policy", "[collision][ball][drop]") {
  const auto [policy, side] = GENERATE(table<int, int>({{0, 1}, {1, -1}, {2, 0}}));
  Scene scene{R"(
    form: ball
    @..1.
    ...2.
  )",
              {{"hit_policy", policy}}};
  scene.shift(0, 7);
  scene.holdUntil(sling(0), [&] { return scene.count(EventKind::pop) > 0; });
  REQUIRE(scene.count(EventKind::pop) == 2);
  REQUIRE(sign(scene.world.cat.velocity.y) == side);
  REQUIRE(std::hypot(scene.vx(), scene.vy()) == Approx(360));
}

TEST_CASE("clearing a colour opens its gates, and no others", "[collision][ball][drop]") {
  Scene scene{R"(
    form: ball
    y.r.@.1.2
  )"};
  scene.shift(0, -1);
  scene.holdUntil(sling(0), [&] { return scene.count(EventKind::ballBounce) > 0; });
  REQUIRE(scene.count(EventKind::gateOpen) == 1);
  REQUIRE(scene.x() == Approx(16).margin(3));
}
