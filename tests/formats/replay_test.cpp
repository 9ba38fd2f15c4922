#include "formats/replay/replay.hpp"

#include "formats/newer_version.hpp"
#include "formats/overrides.hpp"
#include "formats/replay/trace.hpp"
#include "sim/endless.hpp"
#include "sim/step.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

using Sentences = std::vector<std::string>;

const Level kField({"@.........G", "###########"});

World play(const Replay& replay, const Level& level = kField) {
  Tuning tuning = replay.tuning.value_or(TuningSheet()).tuning();
  World world = startWorld(level, tuning);
  Events events;
  Playback playback(replay);
  while (const auto input = playback.next(world, tuning))
    step(world, level, tuning, *input, events);
  return world;
}

TuningSheet sheetWith(std::string_view assignment) {
  TuningSheet sheet;
  applyOverride(sheet, assignment);
  return sheet;
}

} // namespace

TEST_CASE("a recorded run reads back whole, and plays to the same state", "[replay]") {
  Replay run = parseReplay("deaths: 1\n9 right jump\n1 retry\n300\n20 right\n", "r");
  run.tuning = sheetWith("run_speed=123.456789012345");
  const World end = play(run);
  const Replay recorded = recordReplay("a; b: c.level", kField, *run.tuning, run.script, end);

  const Replay loaded = parseReplay(writeReplay(recorded), "r");
  CHECK(loaded == recorded);
  CHECK(loaded.deaths == 1);
  CHECK(play(loaded) == end);
  CHECK_FALSE(endDifference(loaded, end));
}

TEST_CASE("an endless replay keeps its seed", "[replay]") {
  const Level sky = endlessLevel(4'000'000'000);
  const Replay recorded = recordReplay("endless", sky, {}, {}, play({}, sky));
  CHECK(parseReplay(writeReplay(recorded), "r").seed == 4'000'000'000U);
}

TEST_CASE("a level's name cannot add lines to a replay", "[replay]") {
  const Replay loaded = parseReplay(writeReplay({.level = "a\n99 jump"}), "r");
  CHECK(loaded.level == "a?99 jump");
  CHECK(loaded.script.empty());
}

TEST_CASE("playback ends at a win, or at the first death past the recorded ones", "[replay]") {
  const std::string twoDeaths = "5\n1 retry\n300\n1 retry\n300\n";
  CHECK(play(parseReplay(twoDeaths, "r")).tick == 6);
  CHECK(play(parseReplay("deaths: 1 ; one\n" + twoDeaths, "r")).tick == 307);
  CHECK(play(parseReplay("DEATHS: 2\n" + twoDeaths, "r")).tick == 607);

  const World won = play(parseReplay("100000 right", "r"));
  CHECK(won.status == Status::won);
  CHECK(won.tick < 100'000);
}

TEST_CASE("a replay says plainly what differs from its recording", "[replay]") {
  const World start = play({});
  const Replay replay = recordReplay("field", kField, {}, {}, start);
  CHECK(differences(replay, kField, {}).empty());
  CHECK(differences(replay, Level({"@G", "##"}), {}) ==
        Sentences{"the level differs from the one that this replay was recorded in"});
  CHECK(endDifference(replay, play(parseReplay("1", "r"))));

  const Replay moon = parseReplay("tuning: gravity=201.5", "r");
  CHECK(differences(moon, kField, sheetWith("gravity=7")) ==
        Sentences{"the rules differ: playing with gravity=7, recorded with gravity=201.5"});
  CHECK(differences(moon, kField, sheetWith("gravity=201.5")) ==
        Sentences{"the rules differ from this game's: playing as recorded, with gravity=201.5"});
  CHECK(differences(parseReplay("tuning: wind=3", "r"), kField, {}) ==
        Sentences{"the rules differ: this pcat has no constant 'wind'"});
}

TEST_CASE("a replay in a newer format is refused for that, whatever else it holds", "[replay]") {
  const std::string text = "; hello\npcat-replay: 2\nseed: many\n5 teleport\n";
  CHECK_THROWS_AS(parseReplay(text, "r"), NewerVersion);
  CHECK_THROWS_WITH(parseReplay(text, "r"),
                    "r:2: written by a newer pcat, in format 2; this one reads format 1");
}

TEST_CASE("a bad line in a replay's header is refused with its number", "[replay]") {
  for (const std::string line : {"pcat-replay: 0", "deaths: -1", "seed: 4294967296",
                                 "level-hash: 12", "tuning: gravity=-1", "tuning: gravity"})
    CHECK_THROWS_WITH(parseReplay("level: x\n" + line, "r"), ContainsSubstring("r:2: "));
}

TEST_CASE("a row of the trace is in px and px/s, with six decimals and no -0", "[trace]") {
  World world;
  world.tick = 7;
  world.cat.position = {kPixel * 3 / 2, 480'000 * kPixel - 1};
  world.cat.velocity = {-1, 0};
  world.cat.grounded = true;
  world.cat.form = Form::ball;
  world.status = Status::dead;
  world.fish = 2;
  world.deaths = 1;
  std::string trace;
  appendTraceRow(trace, world);
  CHECK(trace == "7,1.500000,479999.999993,-0.000833,0.000000,1,dead,ball,2,1,0\n");
}

TEST_CASE("a change of tuning needs a tick that is in order, and a constant", "[replay]") {
  const std::string line = GENERATE("retune: 8 gravity=5", "retune: gravity=5", "retune: 12",
                                    "retune: 12 gravity", "retune: 12 gravity=-1");
  CHECK_THROWS_WITH(parseReplay("retune: 9 gravity=1\n" + line + "\n\n20 right\n", "run"),
                    ContainsSubstring("run:2"));
}
