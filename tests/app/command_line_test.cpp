// These run the real program through a POSIX shell, with no display.
#ifndef _WIN32

#include "formats/source/level_source.hpp"
#include "sim/tuning/tuning_sheet.hpp"
#include "terminal.hpp"

using namespace pcat;
using namespace pcat::test;

TEST_CASE_METHOD(Terminal, "a bad --set is refused even by a command that uses none",
                 "[commands]") {
  CHECK(run("pcat --set gravity=lots levels").status == 2);
  CHECK(run("pcat --set gravity=900 levels").status == 0);
}

TEST_CASE_METHOD(Terminal, "help and the version go to standard output", "[cli]") {
  CHECK(output("pcat --version").at(0).starts_with("pcat "));
  for (const std::string command :
       {"play", "endless", "sim", "shot", "levels", "tuning", "solve", "check", "convert"}) {
    output("pcat --help | grep -w " + command);
    CHECK(output("pcat " + command + " --help").at(1).starts_with("Usage: pcat " + command));
  }
}

TEST_CASE_METHOD(Terminal, "bad usage and bad files exit with 2 and name the cause", "[cli]") {
  write("bad.txt", "3 right\n3 rihgt\n");
  write("long.txt", "10368001\n");
  write("new.replay", "pcat-replay: 99\n");
  const std::pair<std::string, std::string> cases[] = {
      {"levles", "'levles' is no command"},
      {"--frobnicate", "--frobnicate"},
      {"levels extra", "extra"},
      {"flat.level levels", "before the command"},
      {"play", "LEVEL is required"},
      {"play flat.level --size 0x9", "--size: expected WxH"},
      {"endless --seed -1", "--seed: expected a whole number"},
      {"sim flat.level", "--input is required"},
      {"sim flat.level --input ''", "--input"},
      {"sim flat.level --input run.txt --seed 1", "only the level \"endless\""},
      {"sim none.level --input run.txt", "none.level: cannot open"},
      {"sim bad.level --input run.txt", "bad.level:4: "},
      {"sim flat.level --input none.txt", "none.txt: cannot open"},
      {"sim flat.level --input bad.txt", "bad.txt:2: unknown word 'rihgt'"},
      {"sim flat.level --input - < bad.txt", "standard input:2: "},
      {"sim flat.level --input long.txt", "24 hours"},
      {"sim flat.level --input new.replay", "newer pcat"},
      {"shot flat.level", "--out is required"},
      {"tuning --set gravty=1", "the nearest is gravity"},
      {"tuning --set gravity=-1", "from 0 to 20000"},
      {"solve flat.level --time-limit 0", "--time-limit: expected seconds"},
      {"check --picture a.png", "name exactly one"},
      {"convert flat.level", "OUT is required"}};
  for (const auto& [arguments, cause] : cases) {
    INFO(arguments);
    const Outcome outcome = run("pcat " + arguments);
    CHECK(outcome.status == 2);
    CHECK(outcome.lines.empty());
    CHECK_THAT(outcome.errors, ContainsSubstring(cause));
  }
}

#ifdef __linux__
TEST_CASE_METHOD(Terminal, "what needs a display says so and exits with 2", "[cli]") {
  for (const std::string arguments :
       {"", "flat.level", "play flat.level --mute", "endless --seed 1"}) {
    INFO(arguments);
    const Outcome outcome = run("pcat " + arguments);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, ContainsSubstring("display"));
  }
}

TEST_CASE_METHOD(Terminal, "pictures need no display", "[cli]") {
  output("pcat shot flat.level --out a.png && pcat solve flat.level --picture b.png");
  CHECK(output("head -c 4 a.png && head -c 4 b.png").at(0) == "\x89PNG\x89PNG");
}

TEST_CASE_METHOD(Terminal, "a replay finds its level beside it, from any folder", "[cli]") {
  output("pcat sim flat.level --input run.txt --record a.replay && mkdir elsewhere");
  CHECK_THAT(run("cd elsewhere && pcat ../a.replay").errors, ContainsSubstring("display"));
  CHECK_THAT(run("pcat play a.replay").errors, ContainsSubstring("display"));
  CHECK_THAT(run("pcat play --replay run.txt").errors, ContainsSubstring("names no level"));
}

TEST_CASE_METHOD(Terminal, "output that cannot be written is an error", "[cli]") {
  for (const std::string arguments : {"--help", "levels", "tuning", "check flat.level",
                                      "solve flat.level", "sim flat.level --input run.txt"}) {
    const Outcome outcome = run("pcat " + arguments + " > /dev/full");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, ContainsSubstring("cannot write to standard output"));
  }
}
#endif

TEST_CASE_METHOD(Terminal, "levels lists each built-in level, id first", "[cli]") {
  const std::vector<std::string> lines = output("pcat levels");
  REQUIRE(lines.size() == formats::builtInLevels().size());
  for (std::size_t i = 0; i < lines.size(); ++i)
    CHECK(lines[i].starts_with(formats::builtInLevels()[i].id + ' '));
}

TEST_CASE_METHOD(Terminal, "tuning lists each constant, and the last --set wins", "[cli]") {
  CHECK(output("pcat tuning").size() == constants().size());
  CHECK(output("pcat --set gravity=1 --set max_fall_speed=2 tuning --set=gravity=12.5 "
               "| awk 'NR < 3 { print $1, $2, $3 }'") ==
        std::vector<std::string>{"gravity 12.5 px/s²", "max_fall_speed 2 px/s"});
}

TEST_CASE_METHOD(Terminal, "sim prints a row for the start and for each tick", "[cli]") {
  const std::string sim = "pcat sim --set run_speed=120 --set run_acceleration=7200 flat.level ";
  const std::vector<std::string> trace{
      "tick,x,y,vx,vy,grounded,state,form,fish,deaths,score",
      "0,1.000000,2.000000,0.000000,0.000000,1,playing,walk,0,0,0",
      "1,1.500000,2.000000,60.000000,0.000000,1,playing,walk,0,0,0",
      "2,2.500000,2.000000,120.000000,0.000000,1,playing,walk,0,0,0",
      "3,3.500000,2.000000,120.000000,0.000000,1,playing,walk,0,0,0"};
  CHECK(output(sim + "--input run.txt") == trace);
  CHECK(output(sim + "--input - --last < run.txt") == std::vector{trace[0], trace[4]});
  CHECK(output(sim + "--input /dev/null") == std::vector{trace[0], trace[1]});
  CHECK(output("echo 9000 | " + sim + "--input -").size() == 9002);

  const std::vector<std::string> death = output("printf '2\\n9 retry' | " + sim + "--input -");
  CHECK(death.size() == 5);
  CHECK_THAT(death.back(), ContainsSubstring(",dead,"));
}

TEST_CASE_METHOD(Terminal, "a recorded run plays back, and says what differs", "[cli]") {
  const auto trace = output("pcat sim flat.level --input run.txt --record a.replay");
  CHECK(output("pcat sim flat.level --input a.replay") == trace);
  CHECK_THAT(run("pcat sim yard.level --input a.replay").errors,
             ContainsSubstring("level differs"));

  const Outcome slow = run("pcat sim flat.level --input a.replay --set run_acceleration=3.5 "
                           "--record slow.replay");
  CHECK(slow.status == 0);
  CHECK_THAT(slow.errors, ContainsSubstring("rules differ") && ContainsSubstring("final state"));
  CHECK(run("pcat sim flat.level --input slow.replay").lines == slow.lines);
  CHECK(run("pcat sim flat.level --input run.txt --record none/a.replay").status == 2);
}

TEST_CASE_METHOD(Terminal, "an endless replay brings its own seed", "[cli]") {
  const auto trace = output("pcat sim endless --seed 7 --input run.txt --record a.replay");
  CHECK(output("pcat sim endless --input a.replay") == trace);
  CHECK_THAT(run("pcat sim endless --seed 8 --input a.replay").errors,
             ContainsSubstring("level differs"));
}

TEST_CASE_METHOD(Terminal, "solve prints a script that sim plays to a win", "[cli]") {
  CHECK_THAT(output("pcat solve flat.level | pcat sim flat.level --input - --last").at(1),
             ContainsSubstring(",won,"));

  const Outcome stuck = run("pcat solve wall.level --map");
  CHECK(stuck.status == 1);
  CHECK(stuck.lines.empty());
  CHECK(stuck.errors == "@X#  G\n######\n(':' reached, 'x' the route, 'X' its end)\n"
                        "pcat: wall.level: no route found to the goal: the cat got as far as "
                        "column 2, row 1, 4 tiles away; walls shut off every way there\n");
  CHECK(run("pcat solve yard.level").status == 1);
}

TEST_CASE_METHOD(Terminal, "check prints a line for each level, in order", "[cli]") {
  CHECK(output("pcat check --set gravity=900 flat.level flat.level").size() == 2);

  const Outcome mixed = run("pcat check wall.level flat.level yard.level");
  CHECK(mixed.status == 1);
  CHECK(mixed.errors.empty());
  REQUIRE(mixed.lines.size() == 3);
  CHECK(mixed.lines[0].starts_with("wall.level  no route found"));
  CHECK(mixed.lines[1].starts_with("flat.level  won in "));
  CHECK(mixed.lines[2].starts_with("yard.level  playground"));

  const Outcome broken = run("pcat check bad.level flat.level");
  CHECK(broken.status == 2);
  CHECK(broken.lines.size() == 1);
}

TEST_CASE_METHOD(Terminal, "a search that is cut short says so", "[cli]") {
  write("far.level", '@' + std::string(9000, '.') + "G\n" + std::string(9002, '#'));
  const Outcome outcome = run("pcat check far.level --time-limit 1e-9");
  CHECK(outcome.status == 1);
  CHECK(outcome.lines.at(0).starts_with("far.level  out of time"));
}

TEST_CASE_METHOD(Terminal, "only a thorough check minds a fish out of reach", "[cli]") {
  write("good.level", "........\n*..@.C.G\n########\n");
  write("shut.level", "*#@..G\n######\n");
  output("pcat check shut.level");
  const Outcome outcome = run("pcat check --thorough good.level shut.level");
  CHECK(outcome.status == 1);
  CHECK(outcome.lines.at(0).ends_with("with 1 fish and 1 checkpoint proved"));
  CHECK(
      outcome.lines.at(1).starts_with("shut.level  no route found to the fish at column 1, row 1"));
}

TEST_CASE_METHOD(Terminal, "a converted level plays the same", "[cli]") {
  output("pcat convert flat.level flat.tmx");
  CHECK(output("pcat sim flat.tmx --input run.txt") ==
        output("pcat sim flat.level --input run.txt"));
}

#endif
