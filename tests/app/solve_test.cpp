// `solve` and `check` through the real program.

#ifndef _WIN32

#include "app/terminal.hpp"

using namespace pcat::test;

namespace {

/// The numbers below follow from these, whatever config.hpp holds.
const std::string kRules = "tuning: gravity=2000 jump_speed=375 spring_speed=560 run_speed=144\n\n";

} // namespace

TEST_CASE_METHOD(Terminal, "a failure says where and why", "[cli][solve]") {
  std::string sky;
  for (int row = 0; row < 6; ++row)
    sky += "............\n";
  write("high.level",
        kRules + "..........G.\n........####\n" + sky + "@.....S.....\n############\n");
  write("pipe.level", kRules + "@..|.G\n######\n");
  write("gate.level", kRules + "1@.r.G\n######\n");
  const Outcome outcome = run("pcat check high.level pipe.level gate.level");
  CHECK(outcome.status == 1);
  REQUIRE(outcome.lines.size() == 3);
  CHECK(outcome.lines[0].ends_with(
      "; the ledge at column 9 is 8 tiles up, and the cat gets 5 tiles high there"));
  CHECK(outcome.lines[1].ends_with("; the cat dies on a pipe near column 4, row 1"));
  CHECK(outcome.lines[2].ends_with("; the red gate at column 4, row 1 stays shut"));
}

TEST_CASE_METHOD(Terminal, "both kinds of route win, and come out the same every time",
                 "[cli][solve]") {
  write("gap.level", kRules + "...........\n...........\n@.........G\n####..#####\n");
  for (const std::string solve : {"pcat solve gap.level", "pcat solve gap.level --fastest"}) {
    CHECK(output(solve) == output(solve));
    CHECK_THAT(output(solve + " | pcat sim gap.level --input - --last").at(1),
               ContainsSubstring(",won,"));
  }
}

TEST_CASE_METHOD(Terminal, "a picture of a search does not replace a stranger's file",
                 "[cli][solve]") {
  write("holiday.png", "not ours");
  for (const std::string command : {"solve", "check"}) {
    const Outcome outcome = run("pcat " + command + " flat.level --picture holiday.png");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, ContainsSubstring("--force"));
    CHECK(read("holiday.png") == "not ours");
  }
}

#endif
