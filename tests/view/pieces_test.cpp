// What the pictures of machines, pickups and the dog tell a player.
#include "take.hpp"
#include "view/cat/figure.hpp"
#include "view/scene/collision_shapes.hpp"

using namespace pcat;
using namespace pcat::view;
using namespace pcat::test;

namespace {

/// The commonest colour that is bright and not grey.
Colour paintOf(const Picture& picture) {
  Colour best = kClear;
  int most = 0;
  for (const Colour pixel : picture.pixels) {
    const auto [low, high] = std::minmax({pixel.red, pixel.green, pixel.blue});
    const auto count = high > 180 && high - low > 90 && pixel != best
                           ? std::count(picture.pixels.begin(), picture.pixels.end(), pixel)
                           : 0;
    if (count > most) {
      most = static_cast<int>(count);
      best = pixel;
    }
  }
  return best;
}

} // namespace

TEST_CASE("a fan's wind shows as far as it blows", "[pixels]") {
  const Options options = GENERATE(as<Options>{}, kBare, Options{.plain = true});
  const Take windy{{"}......@", "########"},
                   {.settings = {setting(Tile::fanRight, {0, 0}, "reach", 3)}},
                   options};
  const Take calm{{".......@", "########"}, {}, options};
  for (int column = 1; column < 6; ++column)
    CHECK((changes(windy.cells({column, 0}), calm.cells({column, 0})) > 0) == (column <= 3));
}

TEST_CASE("a belt's tread moves with the cat that it carries", "[pixels]") {
  const char glyph = GENERATE('(', ')');
  Take take{{".......@.", std::string(9, glyph)}, {}, {.highContrast = true}};
  take.hold(kNothing, 5);
  const Picture before = take.cells({1, 1}, 3);
  const Fixed start = take.world.cat.position.x;
  take.hold(kNothing, 5);
  const Picture after = take.cells({1, 1}, 3);
  const auto carried =
      static_cast<int>(std::lround(2 * toPixels(take.world.cat.position.x - start)));
  REQUIRE(std::abs(carried) == 5);
  int stripes = 0;
  for (int x = 32; x < 64; ++x) {
    CHECK(after.at(x + carried, 2) == before.at(x, 2));
    stripes += before.at(x, 2) != before.at(x + 1, 2) ? 1 : 0;
  }
  CHECK(stripes == 4);
}

TEST_CASE("a switch has the colour of its own door, whatever else has state", "[pixels]") {
  const Take take{{"D.mmmm.D.T.T..@", "###############"},
                  {.settings = {setting(Tile::door, {0, 0}, "name", 0, "a"),
                                setting(Tile::door, {7, 0}, "name", 0, "b"),
                                setting(Tile::doorSwitch, {9, 0}, "opens", 0, "b"),
                                setting(Tile::doorSwitch, {11, 0}, "opens", 0, "a")}},
                  kBare};
  CHECK(paintOf(take.cells({0, 0})) == paintOf(take.cells({11, 0})));
  CHECK(paintOf(take.cells({7, 0})) == paintOf(take.cells({9, 0})));
  CHECK(paintOf(take.cells({0, 0})) != paintOf(take.cells({7, 0})));
}

TEST_CASE("a timed door and its switch show the time running out", "[pixels]") {
  Take take{{"@T.......D", "##########"},
            {.settings = {setting(Tile::doorSwitch, {1, 0}, "time", 4)}},
            kBare};
  const Picture shut = take.cells({9, 0});
  take.hold(kRight, 70);
  take.hold(kNothing, 50);
  double door = 0;
  int dial = 32 * 32;
  for (int second = 0; second < 3; ++second) {
    take.hold(kNothing, second > 0 ? kTicksPerSecond : 0);
    const double doorNow = brightness(take.cells({9, 0}));
    const int dialNow = patchOf(take.cells({1, 0}), kCream).count;
    CHECK(doorNow > door);
    CHECK(dialNow < dial);
    door = doorNow;
    dial = dialNow;
  }
  CHECK(door < 0.6 * brightness(shut));
  take.hold(kNothing, 2 * kTicksPerSecond);
  CHECK(changes(take.cells({9, 0}), shut) == 0);
}

TEST_CASE("an open door is not Ground in the collision view", "[pixels]") {
  Take take{{"@T...D", "######"}, {}, {.plain = true}};
  CHECK(patchOf(take.cells({5, 0}), kSolidGrey).count == 32 * 32);
  take.hold(kRight, 30);
  CHECK(patchOf(take.cells({5, 0}), kSolidGrey).count == 0);
}

TEST_CASE("the bell leaves its place, and the cat wears it", "[pixels]") {
  Take take{{"@..B.......", "###########"}, {}, kBare};
  CHECK(patchOf(take.cells({0, 0}), kCollarColour).count == 0);
  CHECK(patchOf(take.cells({3, 0}), kGold).count > 50);
  take.hold(kRight, 2 * kTicksPerSecond);
  CHECK(patchOf(take.cells({3, 0}), kGold).count == 0);
  CHECK(patchOf(take.cells({9, 0}, 2), kCollarColour).count > 10);
}

TEST_CASE("a pounce crouches, streaks, and greys the cat until it lands", "[pixels]") {
  Take take{{"..........", "..........", "..........", "..........", "..........", "..@B......",
             "##########"},
            {},
            {.reducedMotion = true}};
  const auto fur = [&] { return patchOf(take.whole(), Coat{}.fur); };
  take.holdUntil(kRight, [&] { return take.world.hasBell; });
  take.hold(kNothing, kTicksPerSecond);
  const Patch standing = fur();
  take.hold(kJump, 40);
  const Vec start = take.world.cat.centre();
  const int whiteBefore = patchOf(take.whole(), kWhite).count;
  take.hold(kPounce, 4);
  CHECK(fur().bottom - fur().top < 0.8 * (standing.bottom - standing.top));

  take.holdUntil(kNothing, [&] { return take.world.cat.centre().x > start.x + 2 * kTile; });
  CHECK(patchOf(take.whole(), kWhite).count > whiteBefore + 100);
  take.holdUntil(kNothing, [&] { return !take.world.cat.pounce.active(); });
  take.hold(kNothing, 10);
  REQUIRE(take.world.cat.pounce.spent);
  CHECK(fur().count == 0);
  take.hold(kNothing, kTicksPerSecond);
  CHECK(fur().count > standing.count / 2);
}

TEST_CASE("a moth that is away leaves a ring that fills until it is back", "[pixels]") {
  Take take{{".........", "@.....m..", "#########"}, {}, kBare};
  const Picture there = take.cells({6, 1});
  take.world.state<Moth>(0).awayUntil = static_cast<Tick>(take.tuning.moth_return_time);
  take.hold(kNothing, 70);
  const double early = brightness(take.cells({6, 1}));
  take.hold(kNothing, 100);
  const double late = brightness(take.cells({6, 1}));
  CHECK(early < late);
  CHECK(late < brightness(there) / 2);
  take.hold(kNothing, 100);
  CHECK(changes(take.cells({6, 1}), there) == 0);
}

TEST_CASE("each of the dog's moods looks different, and it fills its box", "[pixels]") {
  constexpr Colour kDogFur = rgb(0xdb9a55);
  Take take{{"@....", ".....", "..K..", "#####"}, {}, kBare};
  std::vector<Picture> seen;
  for (const DogMood mood :
       {DogMood::asleep, DogMood::barking, DogMood::chasing, DogMood::panting, DogMood::dazed}) {
    take.world.state<Dog>(0).mood = mood;
    const Picture picture = take.whole();
    for (const Picture& other : seen)
      CHECK(changes(picture, other) > 500);
    seen.push_back(picture);

    const Patch fur = patchOf(picture, kDogFur);
    const Box box = take.world.state<Dog>(0).box();
    CHECK(std::abs(fur.left - 2 * toPixels(box.left)) < 10);
    CHECK(std::abs(fur.right - 2 * toPixels(box.right)) < 10);
    CHECK(std::abs(fur.top - 2 * toPixels(box.top)) < 14);
  }
}

TEST_CASE("a cat that has just come back is in a bubble while it is safe", "[pixels]") {
  Take take{{"...", ".@.", "###"}, {}, kBare};
  const Picture usual = take.whole();
  take.world.cat.grace = 60;
  CHECK(changes(take.whole(), usual) > 1000);
}

TEST_CASE("a sign's words show in front of the cat", "[pixels]") {
  Take take{{".........", ".........", ".........", "...@?....", "#########"},
            {},
            kBare,
            {.hints = {"MMMMMMMM"}}};
  const auto ink = [&] {
    take.stage.advance(take.moment(), Take::kScreen, 1);
    return patchOf(paint(Take::kScreen,
                         [&](Canvas& canvas, Point) {
                           take.stage.draw(canvas, take.font, take.moment());
                         }),
                   kInk)
        .count;
  };
  const int clear = ink();
  take.world.cat.position = Vec{65, 17} * kPixel;
  CHECK(ink() > 0.9 * clear); // The cat has a little ink of its own, which the sign hides.
}

TEST_CASE("drawing changes nothing", "[pixels]") {
  Take take{{"...........", "@B.T.m..K.D", "))A########"},
            {.zones = {"", "..~~ll"}, .looks = {"hhbbkk"}}};
  take.hold(kRight, 40);
  take.hold(kPounce, 12);
  const Picture first = take.whole();
  CHECK(changes(take.whole(), first) == 0);
}
