#include "formats/overrides.hpp"

#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

double valueAfter(std::string_view assignment, std::string_view name = "gravity") {
  TuningSheet sheet;
  sheet.set(std::array{parseOverride(assignment, "--set", 0)});
  return sheet.get(*findConstant(name));
}

} // namespace

TEST_CASE("an override sets one constant, up to both ends of its range", "[overrides]") {
  CHECK(valueAfter("gravity=912.5") == 912.5);
  CHECK(valueAfter(" Gravity = 2e4 ") == 20'000);
  CHECK(valueAfter("gravity=0") == 0);

  TuningSheet sheet;
  sheet.set(std::array{parseOverride("coyote_time=0.123456789", "--set", 0)});
  CHECK(changesFrom({}, sheet) == std::vector<std::string>{"coyote_time=0.123456789"});
}

TEST_CASE("the hit policy goes by word or by number", "[overrides]") {
  CHECK(valueAfter("hit_policy=first", "hit_policy") == 0);
  CHECK(valueAfter("hit_policy=LAST", "hit_policy") == 1);
  CHECK(valueAfter("hit_policy=mean", "hit_policy") == 2);
  CHECK(valueAfter("hit_policy=1", "hit_policy") == 1);
  CHECK_THROWS_WITH(valueAfter("hit_policy=1.5"), ContainsSubstring("first, last or mean"));
}

TEST_CASE("an unknown name is answered with the nearest", "[overrides]") {
  CHECK_THROWS_WITH(valueAfter("gravtiy=1"), ContainsSubstring("nearest is gravity,"));
  CHECK_THROWS_WITH(valueAfter("jump-speed=1"), ContainsSubstring("nearest is jump_speed,"));
  CHECK_THROWS_WITH(valueAfter("coyote=1"), ContainsSubstring("nearest is coyote_time,"));
}

TEST_CASE("a value that is out of range or no number is refused", "[overrides]") {
  for (const std::string value : {"-1", "20000.1", "", "fast", "9,81", "nan", "inf", "1 2", "mean"})
    CHECK_THROWS_WITH(valueAfter("gravity=" + value),
                      "--set: gravity takes a number from 0 to 20000, not '" + value + "'");
  CHECK_THROWS_WITH(valueAfter("air_jumps=0.5"), ContainsSubstring("a whole number from 0 to 9"));
  CHECK_THROWS_WITH(valueAfter("gravity"), ContainsSubstring("expected NAME=VALUE"));
}
