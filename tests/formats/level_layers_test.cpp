#include "formats/level/level_text.hpp"
#include "formats/overrides.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

constexpr std::string_view kGrid = "@.==++\nT..D.G\n######\n";

LevelText withSections(std::string_view sections, std::string_view header = "") {
  return parseLevelText(std::string(header) + std::string(kGrid) + std::string(sections),
                        "a.level");
}

std::string errorOf(std::string_view sections, std::string_view header = "") {
  try {
    buildLevel(withSections(sections, header));
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no error";
}

std::uint64_t hashWith(std::string_view sections, std::string_view header = "") {
  return buildLevel(withSections(sections, header)).hash();
}

} // namespace

TEST_CASE("zones, looks and settings are withSections, and written back the same", "[level]") {
  const std::string sections = "\n[zones]\n......\n.~~r..\n......\n"
                               "\n[looks]\n......\n......\nhh..bb\n"
                               "\n[objects]\nlift 3,1: speed=90 phase=0.5\nswitch 1,2: time=2\n";
  const LevelText text = withSections(sections);
  REQUIRE(writeLevelText(text) == std::string(kGrid) + sections);
  const Level level = buildLevel(text);
  REQUIRE(level.zone({1, 1}) == Zone::water);
  REQUIRE(level.zone({3, 1}) == Zone::reversed);
  REQUIRE(level.look({5, 2}) == Look::bark);
  REQUIRE(level.actors()[0].speed == 90 * kPixel / kTicksPerSecond);
}

TEST_CASE("sections withSections the same however they are typed", "[level]") {
  REQUIRE(hashWith("\r\n\r\n [ Zones ] \r\n\r\n.\r\n ~~ \r\n\r\n\r\n[OBJECTS]\r\n; fast\r\n\r\n"
                   "Lift 3, 1 : Speed = 90, PHASE=0.50 ; a remark\r\n") ==
          hashWith("[zones]\n......\n.~~...\n[objects]\nlift 3,1: phase=0.5 speed=90\n"));
}

TEST_CASE("a level's hash follows its zones, settings and constants, and not its looks",
          "[level]") {
  const std::uint64_t plain = hashWith("");
  CHECK(hashWith("[looks]\nhh\n[zones]\n..\n[objects]\n") == plain);
  CHECK(hashWith("[zones]\n~\n") != plain);
  CHECK(hashWith("[objects]\nlift 3,1: speed=90\n") != plain);
  CHECK(hashWith("", "tuning: gravity=500\n") != plain);
}

TEST_CASE("a mistake in a section names its line and cause", "[level]") {
  const auto [sections, message] = GENERATE(table<const char*, const char*>({
      {"[zone]\n", "a.level:4: unknown section '[zone]'"},
      {"[zones]\n[zones]\n", "a.level:5: '[zones]' is given twice"},
      {"[zones]\n..x\n",
       "a.level:5: unknown glyph 'x' in column 3: use '.' for none, '~' for water"},
      {"[looks]\n......h\n", "a.level:5: this row goes outside the level, which is 6 x 3"},
      {"[objects]\nspeed=90\n", "a.level:5: write an object as its kind"},
      {"[objects]\nlift 1,1: speed=9\n",
       "a.level:5: there is no 'lift' at column 1, row 1: the nearest is at 3,1"},
      {"[objects]\nlift 30,10: speed=9\n", "a.level:5: there is no 'lift' at column 30"},
      {"[objects]\nlift 3,1: sped=9\n",
       "a.level:5: the lift at 3,1: unknown setting 'sped': it takes speed, wait"},
      {"[objects]\nlift 3,1: speed=0\n",
       "a.level:5: the lift at 3,1: speed takes a number from 1 to 1200"},
      {"[objects]\nlift 3,1: wait=1 wait=2\n", "a.level:5: the lift at 3,1: wait is given twice"},
      {"[objects]\nswitch 1,2: opens=b\n",
       "a.level:2: this switch opens 'b', but no door has that name"},
  }));
  CHECK_THAT(errorOf(sections), Catch::Matchers::StartsWith(message));
}

TEST_CASE("a level can carry its own constants", "[level][tuning]") {
  const TuningSheet sheet =
      buildLevel(withSections("", "tuning: gravity=500 jump_speed = 300\nTuning: gravity=600\n"))
          .ownTuning();
  CHECK(sheet.get(*findConstant("gravity")) == 600);
  CHECK(sheet.get(*findConstant("jump_speed")) == 300);
  CHECK_THAT(errorOf("", "tuning: gravty=5\n"),
             Catch::Matchers::StartsWith("a.level:1: unknown constant 'gravty'"));
}

TEST_CASE("a header key that looks like a typo is named, and the level still reads", "[level]") {
  const auto notesOn = [](std::string_view header) {
    LevelText text = withSections("", header);
    noteLikelyTypos(text);
    CHECK(buildLevel(text).hash() == hashWith(""));
    return text.notes;
  };
  using Notes = std::vector<std::string>;
  CHECK(notesOn("wrold: pond\n") ==
        Notes{"the key 'wrold' on line 1 has no effect: did you mean 'world'?"});
  CHECK(notesOn("hints: Jump\n").size() == 1);
  CHECK(notesOn("gravity: 500\n") == Notes{"the key 'gravity' on line 1 has no effect: to change "
                                           "that constant, write 'tuning: gravity=500'"});
  CHECK(notesOn("tuning: floaty\n").size() == 1);
  CHECK(notesOn("author: Someone\ndate: today\nversion: 2\nname: Mine\n").empty());
}

TEST_CASE("a tuning file has a constant on each line, among comments and blanks", "[tuning]") {
  const std::vector<Override> expected{{findConstant("gravity"), 2000},
                                       {findConstant("hit_policy"), 0}};
  CHECK(parseTuningFile("\xEF\xBB\xBF; heavy\r\n\r\nGravity = 2000 ; was 1300\r\nhit_policy=first",
                        "t") == expected);
  CHECK_THROWS_WITH(parseTuningFile("\ngravity=lots\n", "t"),
                    Catch::Matchers::StartsWith("t:2: gravity takes"));
}
