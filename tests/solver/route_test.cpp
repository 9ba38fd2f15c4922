// The routes that are shown to people: the calm one and the fastest.

#include "puzzle.hpp"
#include "sim/playback.hpp"
#include "support/scene.hpp"

using namespace pcat;
using namespace pcat::solver;
using namespace pcat::test;

namespace {

/// A floor with a pit in it. The far side is ice, so that no wall jump can save a short leap.
Level gapOf(int tiles) {
  std::vector<std::string> rows(5);
  rows.push_back('@' + std::string(tiles + 14, '.') + 'G');
  rows.push_back(std::string(10, '#') + std::string(tiles, '.') + "I#####");
  return Level(rows);
}

bool wins(const Level& level, const Script& script) {
  const Tuning tuning = testSheet().tuning();
  const World end = played(startWorld(level, tuning), level, tuning, script);
  return end.status == Status::won && end.deaths == 0;
}

} // namespace

TEST_CASE("a flat corridor is one line", "[route]") {
  const Style style = GENERATE(Style::calm, Style::fastest);
  const Level level({"", "", "", "", '@' + std::string(98, '.') + 'G', std::string(100, '#')});
  const Script route = requireWon(level, {.style = style}).route;
  REQUIRE(route.size() == 1);
  CHECK(route[0].input == kRight);
}

TEST_CASE("a calm route jumps once at a gap, from the middle of its window", "[route]") {
  const Level level = gapOf(GENERATE(2, 3, 4, 5));
  const Script route = requireWon(level, {.style = Style::calm}).route;
  REQUIRE(route.size() <= 3);
  REQUIRE(route[0].input == kRight);
  REQUIRE(route[1].input == kRightJump);

  std::vector<Tick> window;
  for (Tick takeOff = 1; takeOff < 240; ++takeOff)
    if (wins(level, {{takeOff, kRight}, {route[1].ticks, kRightJump}, {240, kRight}}))
      window.push_back(takeOff);
  CAPTURE(window.front(), window.back(), route[1].ticks);
  CHECK(std::abs(2 * route[0].ticks - window.front() - window.back()) <= 4);

  // It holds jump for long enough to have nearly all of the window that there is.
  Tick widest = 0;
  for (Tick takeOff = 1; takeOff < 240; ++takeOff)
    widest += wins(level, {{takeOff, kRight}, {400, kRightJump}}) ? 1 : 0;
  CHECK(static_cast<Tick>(window.size()) >= widest * 3 / 4);
}

TEST_CASE("a hop under spikes gets the short press that it needs", "[route]") {
  TuningSheet sheet = testSheet();
  set(sheet, "gravity", 1300);
  set(sheet, "run_speed", 144);
  const Level level = levelOf("###########\nvvvvvvvvvvv\n...........\n@....^....G\n###########");
  for (Tick takeOff = 1; takeOff < 120; ++takeOff) {
    const Script slow{{takeOff, kRight}, {8, kRightJump}, {200, kRight}};
    REQUIRE(played(startWorld(level, sheet.tuning()), level, sheet.tuning(), slow).deaths > 0);
  }
  const Script route = requireWon(level, {.style = Style::calm}, sheet.tuning()).route;
  REQUIRE(route.size() == 3);
  CHECK(route[1].ticks >= 4);
}

TEST_CASE("the fastest route uses what a calm one has no need of", "[route]") {
  const Level level = Puzzle{R"(
    ..............................
    ..............................
    ..............................
    ..............................
    @B...........................G
    ##############################
  )"}
                          .level();
  const Tick running = 28 * 16; // At a px a tick.
  const Result fastest = requireWon(level, {.style = Style::fastest});
  CHECK(fastest.ticks < running / 2);
  CHECK(fastest.ticks < requireWon(level, {.style = Style::calm}).ticks);
}
