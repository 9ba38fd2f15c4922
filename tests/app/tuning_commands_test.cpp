#ifndef _WIN32

#include "app/terminal.hpp"

#include <iterator>
#include <sstream>

using namespace pcat::test;

namespace {

/// The levels bring their own constants, so these tests hold whatever config.hpp does.
class Workbench : public Terminal {
public:
  Workbench() {
    const std::string header = "tuning: gravity=1440 jump_speed=396 run_speed=120 air_jumps=0\n\n";
    write("low.level", header + "......\n......\n.....G\n....II\n@...II\n######\n");
    write("high.level", header + "......\n.....G\n....II\n....II\n@...II\n######\n");
  }
};

std::vector<std::string> wordsOf(const std::string& line) {
  std::istringstream in{line};
  return {std::istream_iterator<std::string>{in}, {}};
}

} // namespace

TEST_CASE_METHOD(Workbench, "check agrees with both ends that range prints", "[cli][tuning]") {
  const std::vector<std::string> lines = output("pcat range Gravity low.level high.level");
  REQUIRE(lines.size() == 3);
  for (const std::string& line : lines) {
    const std::vector<std::string> words = wordsOf(line);
    REQUIRE(words.size() == 3);
    const std::string levels = words[0] == "all" ? "low.level high.level" : words[0];
    const std::string check = "pcat check " + levels + " --set gravity=";
    output(check + words[1]);
    output(check + words[2]);
    const std::string beyond = std::to_string(std::stod(words[2]) * 1.05);
    CHECK(run(check + beyond).status == 1);
  }
  CHECK(wordsOf(lines[2])[0] == "all");
  CHECK(wordsOf(lines[2])[2] == wordsOf(lines[1])[2]);
}

TEST_CASE_METHOD(Workbench, "range says what has no span", "[cli][tuning]") {
  const Outcome lost = run("pcat range gravity high.level yard.level --set gravity=3000");
  CHECK(lost.status == 1);
  REQUIRE(lost.lines.size() == 3);
  CHECK(lost.lines[0] == "high.level  lost at the present value, 3000");
  CHECK_THAT(lost.lines[1], ContainsSubstring("no goal"));
  CHECK(lost.lines[2] == "all         none");

  const Outcome bad = run("pcat range gravity bad.level flat.level");
  CHECK(bad.status == 2);
  CHECK(bad.lines.size() == 1);
  CHECK_THAT(run("pcat range gravty").errors, ContainsSubstring("unknown constant"));
}

TEST_CASE_METHOD(Workbench, "check passes what fit prints, and fit then has nothing to add",
                 "[cli][tuning]") {
  CHECK(run("pcat check low.level high.level --set gravity=3000").status == 1);
  output("pcat fit low.level high.level --set gravity=3000 > heavy.tuning");
  CHECK(read("heavy.tuning").starts_with("gravity=3000\n"));
  output("pcat check low.level high.level --tuning heavy.tuning");
  CHECK(output("pcat fit low.level high.level --tuning heavy.tuning").back() ==
        "; Every level is won with no other change.");
}

TEST_CASE_METHOD(Workbench, "fit designs a jump", "[cli][tuning]") {
  output("pcat fit high.level --jump-height 64 --jump-time 0.4 > jump.tuning");
  CHECK(read("jump.tuning").starts_with("; A held jump rises 64.0 px in 0.400 s.\n"));
  output("pcat check high.level --tuning jump.tuning");
}

TEST_CASE_METHOD(Workbench, "fit prints no file when it has no answer", "[cli][tuning]") {
  const auto [arguments, status] = GENERATE(table<std::string, int>({
      {"high.level --jump-height 20 --jump-time 0.2", 1},
      {"high.level --jump-height 900 --jump-time 0.02", 1},
      {"yard.level --set gravity=900", 1},
      {"high.level --jump-height 0", 2},
      {"high.level --jump-time nan", 2},
      {"high.level --jump-height 64 --set gravity=900", 2},
      {"high.level bad.level", 2},
  }));
  CAPTURE(arguments);
  const Outcome outcome = run("pcat fit " + arguments);
  CHECK(outcome.status == status);
  CHECK(outcome.lines.empty());
  CHECK_FALSE(outcome.errors.empty());
}

TEST_CASE_METHOD(Workbench, "apply finds the checkout's header, and keeps its line ends and mode",
                 "[cli][tuning]") {
  write("heavy.tuning", "\xEF\xBB\xBF; heavy\r\n\r\nGravity = 2000\r\n");
  output("mkdir -p checkout/include/pcat checkout/build");
  const std::string header = "checkout/include/pcat/config.hpp";
  write(header, "// Pull.\r\nconstexpr double gravity = 1300; // px/s²\r\n");
  output("chmod 640 " + header + " && cd checkout/build && pcat apply ../../heavy.tuning");
  CHECK(read(header) == "// Pull.\r\nconstexpr double gravity = 2000; // px/s²\r\n");
  CHECK(output("ls -l " + header)[0].starts_with("-rw-r-----"));
  CHECK_THAT(output("pcat apply heavy.tuning --config " + header)[0], ContainsSubstring("already"));
}

TEST_CASE_METHOD(Workbench, "apply writes all of a file or none of it", "[cli][tuning]") {
  const std::string header = "constexpr double gravity = 1300;\n";
  write("config.hpp", header);
  write("a.tuning", GENERATE("gravity=2000\nrun_speed=100\n", "gravity=2000\ngravity=-1\n"));
  CHECK(run("pcat apply a.tuning --config config.hpp").status == 2);
  CHECK(read("config.hpp") == header);
}

#endif
