// `pcat progress`, and `pcat sim` with replays, as a user runs them.
#ifndef _WIN32

#include "terminal.hpp"

using namespace pcat::test;

namespace {

const std::string kFixtures = PCAT_SOURCE_DIR "/tests/game/fixtures/first-release";

/// The row of `pcat progress` that starts with `start`, or empty.
std::string rowOf(const std::vector<std::string>& rows, const std::string& start) {
  for (const std::string& row : rows)
    if (row.starts_with(start))
      return row;
  return "";
}

} // namespace

TEST_CASE_METHOD(Terminal, "progress needs no display and no saves, and makes no file", "[cli]") {
  const auto rows = output("pcat progress && test ! -e pcat");
  REQUIRE(rows.size() > 30);
  CHECK(rows[0] ==
        "level,finished,fish,medal,best_ticks,earlier_ticks,open,skipped,score,deaths,deathless");
  CHECK(rows[1].ends_with(",0,0,,,,1,0,,0,0"));
  CHECK(rows[2].ends_with(",0,0,,,,0,0,,0,0"));
}

TEST_CASE_METHOD(Terminal, "progress shows the saves of the first release", "[cli]") {
  const std::string data = "'" + kFixtures + "/halfway/data'";
  const auto rows = output("cp -R " + data + " pcat && pcat progress && diff -r pcat " + data);
  CHECK_THAT(rowOf(rows, "first-steps,1,1,silver,"), ContainsSubstring(",4283,"));
  CHECK(rowOf(rows, "the-old-oak,") == "the-old-oak,1,1,,,,1,0,,0,0");
  CHECK(rowOf(rows, "spring-beds,") == "spring-beds,0,0,,,,1,1,,0,0");
  CHECK(rowOf(rows, "over-the-wall,") == "over-the-wall,0,0,,,,1,0,,0,0");
  CHECK_THAT(rows.back(), ContainsSubstring("/cat/flat.level,1,1,,,47,"));
}

TEST_CASE_METHOD(Terminal, "progress quotes names, and leaves a damaged save alone", "[cli]") {
  output("mkdir pcat");
  write("pcat/progress.toml", "format = 2\nfinished = True\n");
  const Outcome lost = run("pcat progress");
  CHECK(lost.status == 2);
  CHECK_THAT(lost.errors, ContainsSubstring("progress.toml:2"));

  write("pcat/progress.toml.backup",
        "format = 2\nendless_best = 9\n[levels.'/a,\"b%1B']\nfinished = true\n[end]\n");
  const Outcome shown = run("pcat progress");
  CHECK(shown.status == 0);
  CHECK_THAT(shown.errors, ContainsSubstring("progress.toml:2"));
  CHECK_THAT(rowOf(shown.lines, "\"/a,\"\"b\\x1"), ContainsSubstring("\",1,0,"));
  CHECK(shown.lines.back() == "endless,0,0,,,,1,0,9,0,0");
  CHECK(read("pcat/progress.toml") == "format = 2\nfinished = True\n");
}

TEST_CASE_METHOD(Terminal, "a replay plays with no other file at hand", "[cli]") {
  write("own.level", "tuning: run_speed=33\n@....G\n######\n");
  write("long.txt", "90 right\n");
  const auto trace = output("pcat sim own.level --input long.txt --record a.replay");
  CHECK(trace == run("pcat sim flat.level --input long.txt --set run_speed=33").lines);

  write("own.level", "@#...G\n######\n");
  CHECK(output("pcat sim a.replay") == trace);
  const Outcome edited = run("pcat sim own.level --input a.replay");
  CHECK_THAT(edited.errors, ContainsSubstring("the level differs"));
  CHECK(edited.lines != trace);

  CHECK(output("rm own.level && pcat sim a.replay --record b.replay") == trace);
  CHECK(read("b.replay") == read("a.replay"));
  CHECK(output("sed 's/$/\r/' a.replay | pcat sim -") == trace);
}

TEST_CASE_METHOD(Terminal, "a replay of a built-in level plays in the version that it holds",
                 "[cli]") {
  const auto trace = output("pcat sim flat.level --input run.txt --record a.replay");
  output("sed 's/^level: .*/level: first-steps/' a.replay > b.replay");
  CHECK(output("pcat sim first-steps --input b.replay") == trace);
  CHECK(run("pcat sim molehills --input b.replay").lines != trace);
}

TEST_CASE_METHOD(Terminal, "a replay of a map keeps the terrain that was named", "[cli]") {
  write("castle.tmx", R"(<map orientation="orthogonal" width="3" height="3" tilewidth="16"
    tileheight="16"><tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1"/>
    <layer name="Ground" width="3" height="3"><data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer>
    <layer name="Layer 2" width="3" height="3"><data encoding="csv">0,0,0,1,1,1,0,0,0</data></layer>
    </map>)");
  const Outcome recorded =
      run("pcat sim castle.tmx --terrain 'Layer 2' --input run.txt --record a.replay");
  REQUIRE(recorded.status == 0);
  CHECK(run("pcat sim castle.tmx --input run.txt").lines != recorded.lines);
  CHECK(run("pcat sim castle.tmx --input a.replay").lines == recorded.lines);
  CHECK(output("rm castle.tmx && pcat sim a.replay") == recorded.lines);
}

TEST_CASE_METHOD(Terminal, "a replay of the first release can be recorded anew, to stand alone",
                 "[cli]") {
  const Outcome old = run("pcat sim '" + kFixtures + "/replays/springs.replay' --record a.replay");
  REQUIRE(old.lines.size() > 1000);
  CHECK(old.errors.find("final state") == std::string::npos);
  CHECK(run("pcat sim a.replay").lines == old.lines);
}

TEST_CASE_METHOD(Terminal, "sim records over none of its inputs", "[cli]") {
  write("g.tuning", "gravity=900\n");
  output("pcat sim flat.level --input run.txt --record a.replay && ln -s flat.level link.replay");
  for (const std::string file : {"flat.level", "link.replay", "run.txt", "g.tuning"}) {
    const std::string before = read(file);
    const Outcome outcome =
        run("pcat sim flat.level --input run.txt --tuning g.tuning --force --record " + file);
    CHECK(outcome.status == 2);
    CHECK(outcome.lines.empty());
    CHECK(read(file) == before);
  }
  CHECK(run("pcat sim a.replay --record a.replay").status == 2);
  CHECK(run("pcat sim flat.level --input run.txt --record wall.level").status == 2);
  output("pcat sim flat.level --input run.txt --record a.replay");
  output("pcat sim flat.level --input run.txt --record wall.level --force");
}

TEST_CASE_METHOD(Terminal, "sim names a bad constant first, and what is missing", "[cli]") {
  CHECK_THAT(run("pcat sim bad.level --input none.txt --set gravty=1").errors,
             ContainsSubstring("gravty"));
  CHECK_THAT(run("pcat sim flat.level").errors, ContainsSubstring("--input is required"));
  CHECK_THAT(run("pcat sim run.txt").errors, ContainsSubstring("names no level"));

  write("a.replay", "pcat-replay: 1\nlevel: \x1b[2Jgone.level\n1\n");
  const Outcome outcome = run("pcat sim a.replay");
  CHECK_THAT(outcome.errors, ContainsSubstring("gone.level"));
  CHECK(outcome.errors.find('\x1b') == std::string::npos);
}

#endif
