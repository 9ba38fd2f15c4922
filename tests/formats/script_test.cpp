#include "formats/replay/script.hpp"

#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

Script scriptOf(std::string_view text) { return parseScript(text, "s.txt").script; }
int aimOf(const std::string& degrees) { return scriptOf("1 sling=" + degrees).at(0).input.aim; }

} // namespace

TEST_CASE("a script reads the same however it was typed or saved", "[script]") {
  const std::string text =
      GENERATE("; run up, jump, let go\n60 right\n24 right jump\n120\n",
               "\xEF\xBB\xBF; joined\n60 right\n\xEF\xBB\xBF; from two\n24 right jump\n120",
               "\xEF\xBB\xBF; with a mark\r\n60 right\r\n24 right jump\r\n120",
               "\n\n  60\tRIGHT  \n\n24 Jump\t Right ; note: now\n120;rest\n\n",
               "Author: someone\r60 right\r0 left\r20 right jump\r4 jump right right\r120\r");
  CHECK(scriptOf(text) ==
        Script{{60, {.right = true}}, {24, {.right = true, .jump = true}}, {120, {}}});
}

TEST_CASE("a sling takes any angle, to a hundredth of a degree", "[script]") {
  CHECK(scriptOf("1 sling=90") == Script{{1, {.power = 100, .aim = 9000}}});
  CHECK(scriptOf("1 POWER=40 Sling=0") == Script{{1, {.power = 40, .aim = 0}}});
  CHECK(aimOf("22.5") == 2250);
  CHECK(aimOf("-45") == 31'500);
  CHECK(aimOf("765") == 4500);
  CHECK(aimOf("359.999") == 0);
  CHECK(aimOf("-360") == 0);
}

TEST_CASE("every input is written so that it reads back the same", "[script]") {
  Script script;
  for (int aim = 0; aim < 36'000; aim += 7)
    append(script,
           {(aim & 1) != 0, (aim & 2) != 0, (aim & 4) != 0, (aim & 8) != 0, (aim & 16) != 0,
            (aim & 32) != 0, static_cast<std::uint8_t>(aim % 100 + 1),
            static_cast<std::uint16_t>(aim)},
           aim % 5 + 1);
  CHECK(scriptOf(writeScript(script)) == script);
  CHECK(writeScript({{3, {.left = true, .power = 100, .aim = 4550}}, {1, {}}}) ==
        "3 left sling=45.5\n1\n");
}

TEST_CASE("a bad line of a script is refused with its number and the cause", "[script]") {
  const std::pair<std::string, std::string> cases[] = {
      {"right", "starts with a whole number of ticks"},
      {"-5 right", "not with '-5'"},
      {"1.5", "not with '1.5'"},
      {"5 rihgt", "unknown word 'rihgt'"},
      {"5 sling", "sling=DEGREES"},
      {"5 sling=", "sling needs degrees"},
      {"5 sling=nan", "sling needs degrees"},
      {"5 sling=22,5", "not '22,5'"},
      {"5 sling=1 sling=2", "comes twice"},
      {"5 sling=1 power=0", "from 1 to 100"},
      {"5 power=50", "needs sling"},
      {"level: late", "belongs above"},
      {"99999999999999999999999", "24 hours"}};
  for (const auto& [line, cause] : cases)
    CHECK_THROWS_WITH(scriptOf("1\n\n" + line),
                      ContainsSubstring("s.txt:3: ") && ContainsSubstring(cause));
}

TEST_CASE("a script may last 24 hours and not a tick more", "[script]") {
  CHECK(lengthOf(scriptOf("10367999 left\n1\n")) == 10'368'000);
  CHECK_THROWS_WITH(scriptOf("10367999 left\n2\n"),
                    ContainsSubstring("s.txt:2: the script is longer"));
}
