#include "game/run/advice.hpp"
#include "helpers.hpp"
#include "support/dice.hpp"

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;

namespace {

constexpr std::string_view kYard = R"(
  ....*.......
  ...---..%%..
  .@.....^...V
  ######.#####
)";

Input randomInput(Dice& dice) {
  return {dice.oneIn(3), dice.oneIn(2), dice.oneIn(9), dice.oneIn(2)};
}

/// Where the run's replay leads, once it has been written out and read again.
World playedBack(const Run& run) {
  const formats::Replay replay = formats::parseReplay(formats::writeReplay(run.replay()), "run");
  Simulation simulation{run.sharedLevel(), rulesOf(replay, run.level())};
  Playback playback{replay};
  for (Events events; playback.playTick(simulation, events);) {
  }
  return simulation.world();
}

} // namespace

TEST_CASE("rewinding returns to the very worlds that were played, through deaths too", "[run]") {
  Run run{shared(kYard), testSheet()};
  Dice dice{7};
  std::vector<World> past{run.world()};
  while (run.ticks() < 70 * kTicksPerSecond) {
    const Input input = randomInput(dice);
    for (int ticks = dice.below(30); ticks > 0; --ticks) {
      advance(run, input);
      past.push_back(run.world());
    }
  }
  REQUIRE(run.world().deaths > 3);
  while (run.rewind(1 + dice.below(40)))
    REQUIRE(run.world() == past[run.ticks()]);
  CHECK(run.ticks() == 0);
  CHECK(run.script().empty());
}

TEST_CASE("a run that was rewound again and again is still a valid replay", "[run]") {
  Run run{shared(kYard), testSheet()};
  Dice dice{GENERATE(1U, 2U, 3U)};
  for (int move = 0; move < 400; ++move) {
    if (dice.oneIn(6))
      run.rewind(dice.below(90));
    advance(run, randomInput(dice), dice.below(40));
  }
  CHECK(playedOut(run.level(), run.tuning(), run.script()) == run.world());
}

TEST_CASE("memory stays flat in long play, and five minutes can still be rewound", "[run]") {
  Run run{shared(kYard), testSheet()};
  std::size_t mostLines = 0;
  for (std::size_t line = 0; line < 2 * Recorder::kMostLines; ++line) {
    advance(run, line % 2 == 0 ? kLeft : kRight);
    mostLines = std::max(mostLines, run.script().size());
  }
  CHECK(mostLines <= Recorder::kMostLines);
  CHECK(run.keyframes() <= 62);
  CHECK(run.tooLong());
  CHECK(run.replay().script.size() == Recorder::kMostLines);
  CHECK(run.replay().finalHash == hashOf(playedBack(run)));

  const Tick end = run.ticks();
  run.rewind(end);
  CHECK(end - run.ticks() >= 5 * 60 * kTicksPerSecond - 1);
}

TEST_CASE("rewinding past a change of tuning shows what really happened", "[run]") {
  TuningSheet sheet = testSheet();
  Run run{shared(kYard), sheet};
  advance(run, kRightJump, 20);
  const World before = run.world();
  advance(run, kRightJump, 5);
  set(sheet, "gravity", 300);
  run.retune(sheet);
  advance(run, kLeft, 10);
  const World after = run.world();
  advance(run, kLeft, 10);

  run.rewind(10);
  CHECK(run.world() == after);
  run.rewind(15);
  CHECK(run.world() == before);
  CHECK(run.tuning() == sheet.tuning());
}

TEST_CASE("a run that was retuned and rewound at random is still a valid replay", "[run]") {
  TuningSheet sheet = testSheet();
  Run run{shared(kYard), sheet};
  Dice dice{GENERATE(1U, 2U, 3U)};
  for (int move = 0; move < 300; ++move) {
    if (dice.oneIn(4))
      set(sheet, "gravity", 600 + dice.below(9000) / 7.0);
    if (dice.oneIn(9))
      set(sheet, "air_jumps", dice.below(3));
    run.retune(sheet);
    if (dice.oneIn(6))
      run.rewind(move == 20 ? run.ticks() : dice.below(90));
    advance(run, randomInput(dice), dice.below(40));
  }
  const formats::Replay replay = run.replay();
  REQUIRE(replay.retunes.size() > 10);
  CHECK(playedBack(run) == run.world());

  Session viewer{run.sharedLevel(), replay.tuning.value_or(TuningSheet{})};
  viewer.watch(replay);
  tick(viewer, {}, run.ticks() / 2);
  tick(viewer, holding(Action::rewind), 200);
  tick(viewer, {}, run.ticks());
  CHECK(viewer.run().world() == run.world());
}

TEST_CASE("a change of tuning before the first tick spoils no replay", "[run]") {
  TuningSheet sheet = testSheet();
  Run run{shared(kYard), sheet};
  set(sheet, "gravity", 300);
  run.retune(sheet);
  advance(run, kJump, 50);
  CHECK(run.replay().retunes.empty());
  CHECK(playedOut(run.level(), sheet.tuning(), run.script()) == run.world());
}

TEST_CASE("a reload leaves the cat in place, with no way back into the old level", "[run]") {
  Run run{shared("@.....\n######"), testSheet()};
  advance(run, kRight, 30);
  const Vec position = run.world().cat.position;
  run.reload(shared("@....#\n######"));
  CHECK(run.world().cat.position == position);
  CHECK(run.level().tile({5, 0}) == Tile::block);
  CHECK_FALSE(run.rewind(1));
  CHECK(run.edited());
  CHECK(run.replay().levelHash == shared("@.....\n######")->hash());
}

TEST_CASE("the time stops at the goal", "[run]") {
  Run run{shared("@.G\n###"), testSheet()};
  advance(run, kRight, 500);
  CHECK(run.over());
  CHECK(run.ticks() == run.world().tick);
  CHECK(run.ticks() < 60);
}

TEST_CASE("a ghost keeps step with the player, backwards too, and waits at its end", "[ghost]") {
  const SharedLevel level = shared(kYard);
  const Tuning tuning = testSheet().tuning();
  Ghost ghost{level, {.script = {{20, kRight}, {30, kJump}}, .tuning = testSheet()}};
  ghost.follow(35);
  CHECK(ghost.run().world() == playedOut(*level, tuning, {{20, kRight}, {15, kJump}}));
  ghost.follow(12);
  CHECK(ghost.run().world() == playedOut(*level, tuning, {{12, kRight}}));
  ghost.follow(900);
  CHECK(ghost.run().ticks() == 50);
}

TEST_CASE("a player who keeps falling hears of rewinding, and later of help", "[advice]") {
  Run run{shared("@.G\n###"), testSheet()};
  std::string heard;
  for (int death = 0; death < 9; ++death) {
    advance(run, {.retry = true});
    advance(run, kNothing, kTicksPerSecond);
    heard += "-rh"[static_cast<int>(adviceFor(run))];
    advance(run, kNothing, 4 * kTicksPerSecond);
    CHECK(adviceFor(run) == Advice::none);
  }
  CHECK(heard == "-r-----h-");
}
