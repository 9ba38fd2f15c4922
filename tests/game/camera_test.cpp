#include "camera/camera.hpp"

#include "sim/endless.hpp"
#include "support/catch.hpp"

using namespace pcat;

namespace {

constexpr Vec kSpan{32 * kTile, 18 * kTile};

Level emptyLevel(int columns, int rows) {
  std::vector<std::string> grid(rows, std::string(columns, '.'));
  grid[0][0] = '@';
  return Level(grid);
}

/// A camera on a cat that the test moves by hand, in the middle of a large level.
struct Rig {
  Rig() { camera.cut(level, cat, kSpan); }

  /// `velocity` is in px a tick.
  void move(Vec velocity, int ticks, int ticksPerFrame = 2) {
    cat.velocity = velocity * kPixel;
    for (int tick = 0; tick < ticks; tick += ticksPerFrame) {
      cat.position = cat.position + cat.velocity * ticksPerFrame;
      camera.follow(level, cat, kSpan, 1.0 * ticksPerFrame / kTicksPerSecond);
    }
  }

  /// From the middle of the view to the cat.
  Vec offCentre() const { return cat.centre() - camera.corner() - kSpan / 2; }

  Level level = emptyLevel(400, 400);
  Cat cat{.position = level.catBoxIn(CellPos{200, 200}).corner(), .grounded = true};
  Camera camera;
};

} // namespace

TEST_CASE("the camera shows more of what lies ahead of a running cat", "[camera]") {
  const int side = GENERATE(-1, 1);
  Rig rig;
  rig.move({side, 0}, 360);
  CHECK(-side * rig.offCentre().x > 2 * kTile);
  CHECK(-side * rig.offCentre().x < 6 * kTile);
}

TEST_CASE("the camera keeps still while the cat does", "[camera]") {
  Rig rig;
  const Vec start = rig.camera.corner();
  rig.move({}, 240);
  CHECK(rig.camera.corner() == start);

  SECTION("and comes to a dead stop soon after a run") {
    rig.move({1, 0}, 200);
    rig.move({}, 180);
    const Vec rest = rig.camera.corner();
    rig.move({}, 120);
    CHECK(rig.camera.corner() == rest);
  }
}

TEST_CASE("an ordinary jump does not bob the camera", "[camera]") {
  Rig rig;
  const Vec start = rig.camera.corner();
  rig.cat.grounded = false;
  rig.move({0, -2}, 28);
  CHECK(rig.camera.corner() == start);
  rig.move({0, 2}, 28);
  CHECK(rig.camera.corner() == start);
}

TEST_CASE("the camera looks down in a long fall", "[camera]") {
  Rig rig;
  CHECK(rig.offCentre().y > 0);
  rig.cat.grounded = false;
  rig.move({0, 3}, 180);
  CHECK(rig.offCentre().y < -2 * kTile);
}

TEST_CASE("a ball that is aiming is put in the middle", "[camera]") {
  Rig rig;
  rig.cat.form = Form::ball;
  rig.move({}, 600);
  CHECK(rig.offCentre() == Vec{});
}

TEST_CASE("a cut to a cat high in the air keeps the floor in view", "[camera]") {
  std::vector<std::string> rows(60, ".");
  rows[20] = "@";
  rows[30] = "#";
  const Level level(rows);
  const Cat cat{.position = level.catBoxIn(level.start()).corner(),
                .form = GENERATE(Form::walk, Form::ball)};
  Camera camera;
  camera.cut(level, cat, kSpan);
  CHECK(camera.corner().y + kSpan.y > 32 * kTile);
  CHECK(cat.centre().y - camera.corner().y > kSpan.y / 4);
}

TEST_CASE("the fastest cat never leaves the view", "[camera]") {
  const Vec velocity = GENERATE(Vec{33, 0}, Vec{-33, 0}, Vec{0, 33}, Vec{0, -33});
  Rig rig;
  rig.cat.grounded = false;
  for (int frame = 0; frame < 20; ++frame) {
    rig.move(velocity, 4, 4);
    REQUIRE(magnitude(rig.offCentre().x) <= kSpan.x / 2 - 2 * kTile);
    REQUIRE(magnitude(rig.offCentre().y) <= kSpan.y / 2 - 2 * kTile);
  }
}

TEST_CASE("the camera keeps the same pace at 30 and 120 frames a second", "[camera]") {
  Rig slow;
  Rig quick;
  slow.move({1, 0}, 120, 4);
  quick.move({1, 0}, 120, 1);
  CHECK(magnitude(slow.camera.corner().x - quick.camera.corner().x) < 3 * kPixel);
}

TEST_CASE("the view stays inside the level", "[camera]") {
  Camera camera;
  const Level level = emptyLevel(100, 40);
  camera.cut(level, {.position = level.catBoxIn(CellPos{0, 0}).corner()}, kSpan);
  CHECK(camera.corner() == Vec{});
  camera.cut(level, {.position = level.catBoxIn(CellPos{99, 39}).corner()}, kSpan);
  CHECK(camera.corner() == Vec{68 * kTile, 22 * kTile});
}

TEST_CASE("a level smaller than the view is centred, and stands near its bottom", "[camera]") {
  Camera camera;
  camera.cut(emptyLevel(10, 5), {}, kSpan);
  CHECK(camera.corner() == Vec{-11 * kTile, -10 * kTile});
}

TEST_CASE("endless mode has no right edge to stop at", "[camera]") {
  Camera camera;
  const Level endless = endlessLevel(1);
  const Cat cat{.position = endless.catBoxIn(CellPos{50'000, 9}).corner(), .form = Form::flap};
  camera.cut(endless, cat, kSpan);
  CHECK(camera.corner() == Vec{cat.centre().x - kSpan.x / 4, 0});
}

TEST_CASE("a cat that stands still looks up or down, but not at a tap", "[camera]") {
  const int down = GENERATE(-1, 1);
  Rig rig;
  rig.cat.zone = GENERATE(Zone::none, Zone::reversed);
  rig.move({}, 600);
  const Fixed resting = rig.camera.corner().y;
  const auto look = [&](int frames) {
    for (; frames > 0; --frames)
      rig.camera.follow(rig.level, rig.cat, kSpan, 1.0 / 60, {.down = down});
    return down * (rig.camera.corner().y - resting);
  };
  CHECK(look(10) == 0);
  CHECK(look(90) > 4 * kTile);
  CHECK(magnitude(rig.offCentre().y) < kSpan.y / 2 - kTile);
  rig.move({}, 600);
  CHECK(rig.camera.corner().y == resting);
}

TEST_CASE("the camera pans along a shot, and keeps the ball in view", "[camera]") {
  Rig rig;
  rig.cat.form = Form::ball;
  const Vec end = rig.cat.centre() + Vec{0, -14 * kTile};
  for (int frame = 0; frame < 120; ++frame)
    rig.camera.follow(rig.level, rig.cat, kSpan, 1.0 / 60, {.aimEnd = end});
  CHECK(rig.camera.corner().y < end.y);
  CHECK(rig.offCentre().y < kSpan.y / 2 - kTile);
}

TEST_CASE("upside down, the camera does all that it did, turned over", "[camera]") {
  Rig upright;
  Rig turned;
  turned.cat.zone = Zone::reversed;
  turned.camera.cut(turned.level, turned.cat, kSpan);
  upright.cat.grounded = turned.cat.grounded = false;
  for (const Fixed speed : {-2, 0, 3}) {
    upright.move({1, speed}, 40);
    turned.move({1, -speed}, 40);
    CHECK(magnitude(upright.offCentre().y + turned.offCentre().y) < kPixel);
  }
}
