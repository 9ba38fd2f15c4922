#include "formats/replay/replay.hpp"

#include "formats/history/constant_history.hpp"
#include "formats/level/level_text.hpp"
#include "formats/newer_version.hpp"
#include "formats/overrides.hpp"
#include "formats/replay/trace.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

using Sentences = std::vector<std::string>;

const Level kField({"@.........G", "###########"});

LevelVersion versionOf(Tick at, std::string_view text) {
  return {at, std::make_shared<Level>(buildLevel(parseLevelText(text, "level")))};
}

TuningSheet sheetWith(std::string_view assignment) {
  TuningSheet sheet;
  sheet.set(std::array{parseOverride(assignment, "--set", 0)});
  return sheet;
}

} // namespace

TEST_CASE("a recorded run reads back whole", "[replay]") {
  const Replay recorded{
      .script = {{9, {.right = true, .jump = true}}, {300, {}}},
      .level = "a; b: c.level",
      .levelHash = 7,
      .versions = {versionOf(0, "; By me\nname: A; b\nhint: 5 jump\n@?\n##"), versionOf(12, ".@")},
      .terrain = {"Layer 2", "Pipes; old"},
      .seed = 4'000'000'000,
      .tuning = sheetWith("run_speed=123.456789012345"),
      .retunes = {{3, findConstant("gravity"), 0.125}},
      .deaths = 1,
      .finalHash = 9};
  const Replay loaded = parseReplay(writeReplay(recorded), "r");
  CHECK(loaded == recorded);
  CHECK(loaded.versions.at(0).level->info().name == "A; b");
}

TEST_CASE("a recording gets the old value of each constant that it lacks", "[replay]") {
  TuningSheet expected = firstRules();
  expected.set(std::array{parseOverride("gravity=5", "--set", 0)});
  const std::string version = GENERATE("1", "2");
  CHECK(rulesOf(parseReplay("pcat-replay: " + version + "\ntuning: gravity=5", "r"), kField) ==
        expected);
}

TEST_CASE("a plain script plays under today's rules, and the level's own", "[replay]") {
  const Level moon = *versionOf(0, "tuning: gravity=201 run_speed=9\n@").level;
  CHECK(rulesOf(parseReplay("deaths: 3\n5 jump", "r"), kField) == TuningSheet{});
  CHECK(rulesOf(parseReplay("5 jump", "r"), moon) == moon.ownTuning());

  TuningSheet expected = moon.ownTuning();
  expected.set(std::array{parseOverride("gravity=5", "--set", 0)});
  CHECK(rulesOf(parseReplay("tuning: gravity=5", "r"), moon) == expected);
}

TEST_CASE("a level's name cannot add lines to a replay", "[replay]") {
  const Replay loaded = parseReplay(writeReplay({.level = "a\n99 jump"}), "r");
  CHECK(loaded.level == "a?99 jump");
  CHECK(loaded.script.empty());
}

TEST_CASE("a replay says plainly what differs from its recording", "[replay]") {
  World world = startWorld(kField, TuningSheet{}.tuning());
  const Replay replay{
      .levelHash = kField.hash(), .tuning = TuningSheet{}, .finalHash = hashOf(world)};
  CHECK(differences(replay, kField, {}).empty());
  CHECK(differences(replay, Level({"@G", "##"}), {}) ==
        Sentences{"the level differs from the one that this replay was recorded in"});
  CHECK_FALSE(endDifference(replay, world));
  ++world.tick;
  CHECK(endDifference(replay, world));

  const Replay moon = parseReplay("tuning: gravity=201.5", "r");
  CHECK(differences(moon, kField, sheetWith("gravity=7")) ==
        Sentences{"the rules differ: playing with gravity=7, recorded with gravity=201.5"});
  CHECK(differences(moon, kField, sheetWith("gravity=201.5")) ==
        Sentences{"the rules differ from this game's: playing as recorded, with gravity=201.5"});
  CHECK(differences(parseReplay("tuning: wind=3", "r"), kField, {}) ==
        Sentences{"the rules differ: this pcat has no constant 'wind'"});
}

TEST_CASE("a replay in a newer format is refused for that, whatever else it holds", "[replay]") {
  const std::string text = "; hello\npcat-replay: 3\nseed: many\n5 teleport\n";
  CHECK_THROWS_AS(parseReplay(text, "r"), NewerVersion);
  CHECK_THROWS_WITH(parseReplay(text, "r"),
                    "r:2: written by a newer pcat, in format 3; this one reads format 2");
}

TEST_CASE("a bad line in a replay's header is refused with its number", "[replay]") {
  for (const std::string line :
       {"pcat-replay: 0", "deaths: -1", "seed: 4294967296", "level-hash: 12", "tuning: gravity=-1",
        "tuning: gravity", "edit: 5", "level-text: @", "level-text: |$"})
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
