#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::test;

namespace {

std::string sockLevel(const std::string& settings) {
  return "............\n"
         "............\n"
         "............\n"
         "............\n"
         "@.....J.....\n"
         "############\n"
         "[objects]\nsock 7,5: " +
         settings;
}

} // namespace

TEST_CASE("a sock rests, leaps across, rests, and leaps back", "[sock]") {
  const int across = GENERATE(4, -4, 0);
  const Scene scene{sockLevel("up=2 wait=0.5 across=" + std::to_string(across))};
  const Actor& sock = scene.level.actors()[0];
  const auto goneAt = [&](Tick tick) {
    return sock.boxAt(scene.world, tick, scene.tuning).corner() - sock.home.corner();
  };
  REQUIRE(sock.period(scene.tuning) == 300);
  REQUIRE(goneAt(60) == Vec{});
  REQUIRE(goneAt(105) == Vec{across / 2, -2} * kTile);
  REQUIRE(goneAt(150) == Vec{across, 0} * kTile);
  REQUIRE(goneAt(210) == Vec{across, 0} * kTile);
  REQUIRE(goneAt(255) == Vec{across / 2, -2} * kTile);
  REQUIRE(goneAt(300) == Vec{});
  for (Tick tick = 0; tick < 300; ++tick)
    REQUIRE(sock.range.joined(sock.boxAt(scene.world, tick, scene.tuning)) == sock.range);
}

TEST_CASE("a sock costs the life from the side", "[sock]") {
  Scene scene{sockLevel("wait=9")};
  scene.holdUntil(kRight, [&] { return !scene.playing(); });
  REQUIRE(scene.x() < 6 * 16);
}

TEST_CASE("a bounce on a sock gives the pounce back", "[sock][pounce]") {
  Scene scene{"@...\n....\n....\nJ...\n####\n[objects]\nsock 1,4: wait=9"};
  scene.world.cat.pounce.spent = true;
  scene.holdUntil(kNothing, [&] { return scene.count(EventKind::stomp) == 1; });
  REQUIRE(scene.vy() < 0);
  REQUIRE_FALSE(scene.world.cat.pounce.spent);
}
