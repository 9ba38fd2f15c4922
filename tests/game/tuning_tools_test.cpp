#include "formats/overrides.hpp"
#include "formats/text.hpp"
#include "game/run/forecast.hpp"
#include "game/tuning/config_header.hpp"
#include "game/tuning/jump_design.hpp"
#include "game/tuning/tuning_file.hpp"
#include "support/dice.hpp"
#include "support/scene.hpp"
#include "support/temp_folder.hpp"

using namespace pcat;
using namespace pcat::game;
using solver::Changes;

namespace {

Override change(std::string_view name, double value) {
  return {&solver::constantNamed(name), value};
}

/// A standing jump in a tall room, measured with none of the designer's code.
JumpShape jumpInTallRoom(const TuningSheet& sheet) {
  std::vector<std::string> rows(30, "...");
  rows.insert(rows.end(), {".@.", "###"});
  const Level level{rows};
  const Tuning tuning = sheet.tuning();
  World world = startWorld(level, tuning);
  const Fixed floor = world.cat.position.y;
  Events events;
  JumpShape shape;
  for (Tick tick = 1; tick < 400; ++tick) {
    step(world, level, tuning, test::kJump, events);
    if (const double height = toPixels(floor - world.cat.position.y); height > shape.height)
      shape = {height, static_cast<double>(tick) / kTicksPerSecond};
  }
  return shape;
}

} // namespace

TEST_CASE("a designed jump rises that far in that time, whatever its hang", "[tuning]") {
  test::Dice dice{7};
  for (int round = 0; round < 25; ++round) {
    TuningSheet sheet = test::testSheet();
    test::set(sheet, "apex_speed", dice.below(120));
    test::set(sheet, "apex_weight", (20 + dice.below(81)) / 100.0);
    const JumpShape wanted{16.0 + dice.below(200), (20 + dice.below(130)) / 100.0};
    CAPTURE(round, wanted.height, wanted.seconds);
    sheet.set(designJump(sheet, wanted).value());
    const JumpShape got = jumpInTallRoom(sheet);
    CHECK(got.height >= wanted.height);
    CHECK(got.height == Approx(wanted.height).margin(0.25).epsilon(0.002));
    CHECK(got.seconds == Approx(wanted.seconds).margin(0.5 / kTicksPerSecond));
  }
}

TEST_CASE("the jump arc follows the gravity of the zone that it is made in", "[tuning]") {
  TuningSheet sheet = test::testSheet();
  test::set(sheet, "light_gravity", 0.5);
  const JumpArc plain = jumpArc(sheet.tuning());
  CHECK(jumpArc(sheet.tuning(), Zone::light).height == Approx(2 * plain.height).epsilon(0.03));

  std::vector<Vec> mirrored = jumpArc(sheet.tuning(), Zone::reversed).path;
  for (Vec& point : mirrored)
    point.y = -point.y;
  CHECK(mirrored == plain.path);
}

TEST_CASE("a jump that no constants in range give is not designed", "[tuning]") {
  CHECK_FALSE(designJump(test::testSheet(), {500, 0.05}));
  CHECK_FALSE(designJump(test::testSheet(), {64, 60}));
  CHECK_FALSE(designJump(test::testSheet(), {1e12, 1}));
}

TEST_CASE("editing the header changes the values and no other byte", "[tuning]") {
  const std::string end = GENERATE("\n", "\r\n");
  const auto header = [&](const std::string& gravity, const std::string& jump) {
    return "\xEF\xBB\xBF// constexpr double gravity = 1; // was" + end +
           "  constexpr  double gravity=" + gravity + " ; // px/s², a = b; c" + end + end +
           "constexpr double wall_jump_speed = 330.0;" + end +
           "constexpr double jump_speed = " + jump + ";";
  };
  const HeaderEdit edit = editHeader(header("1300", "3 * 125"), "config.hpp",
                                     {change("jump_speed", 1), change("wall_jump_speed", 330),
                                      change("gravity", 987.25), change("jump_speed", 400)});
  CHECK(edit.text == header("987.25", "400"));
  REQUIRE(edit.replacements.size() == 2);
  CHECK(edit.replacements[1].before == "3 * 125");
}

TEST_CASE("every constant can be written into the real header, and back", "[tuning]") {
  const std::string header = formats::readFile(PCAT_SOURCE_DIR "/include/pcat/config.hpp");
  Changes most;
  Changes built;
  TuningSheet sheet;
  for (const Constant& constant : constants()) {
    most.push_back({&constant, constant.max});
    built.push_back({&constant, constant.value});
  }
  sheet.set(most);
  const std::string edited = editHeader(header, "config.hpp", most).text;
  const std::string expected = changedLines(sheet);
  formats::Lines lines{expected, "changed lines"};
  while (const auto line = lines.next())
    CHECK_THAT(edited, ContainsSubstring(std::string(*line)));
  CHECK(editHeader(edited, "config.hpp", built).text ==
        editHeader(header, "config.hpp", built).text);
}

TEST_CASE("a header that lacks a constant, or has it twice, is refused", "[tuning]") {
  const std::string line = "constexpr double gravity = 1;\n";
  CHECK_THROWS_WITH(editHeader(line, "a.hpp", {change("run_speed", 1)}),
                    "a.hpp: has no line `constexpr double run_speed = ...;`");
  CHECK_THROWS_WITH(editHeader(line + line, "a.hpp", {change("gravity", 2)}),
                    "a.hpp:2: gravity is defined a second time");
}

TEST_CASE("changed lines are written just as config.hpp has them", "[tuning]") {
  TuningSheet sheet;
  CHECK(changedLines(sheet).empty());
  test::set(sheet, "gravity", 987.25);
  test::set(sheet, "coyote_time", 0.123);
  CHECK(changedLines(sheet) == "constexpr double gravity = 987.25; // px/s², 0 to 20000\n"
                               "constexpr double coyote_time = 0.123; // s, 0 to 1\n");
}

TEST_CASE("a saved tuning file reads back, and never takes the place of another", "[tuning]") {
  const test::TempFolder temp;
  const Changes first{change("gravity", 987.25), change("hit_policy", 1)};
  const Changes second{change("air_control", 0.07)};
  const auto one = saveTuningFile(temp.path() / "tunings", first);
  const auto two = saveTuningFile(temp.path() / "tunings", second);
  CHECK(formats::parseTuningFile(formats::readFile(one), "one") == first);
  CHECK(formats::parseTuningFile(formats::readFile(two), "two") == second);
}

TEST_CASE("a comment cannot break out of its line", "[tuning]") {
  const std::string line = tuningLine(change("gravity", 5), "for a\ninvincible=1");
  CHECK(formats::parseTuningFile(line, "file") == Changes{change("gravity", 5)});
}
