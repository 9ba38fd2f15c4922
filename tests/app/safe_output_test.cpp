// Every command that writes a file asks first whether it may. None of this needs a display.
#ifndef _WIN32

#include "terminal.hpp"

using pcat::test::Outcome;
using pcat::test::Terminal;

TEST_CASE_METHOD(Terminal, "no command replaces somebody's file unless it is forced", "[cli]") {
  const auto [command, file] = GENERATE(table<std::string, std::string>({
      {"convert flat.level package.json", "package.json"},
      {"convert flat.level typed.level", "typed.level"},
      {"sim flat.level --input run.txt --record notes.txt", "notes.txt"},
      {"shot flat.level --out photo.png", "photo.png"},
      {"shot flat.level --frames 3 --out photo.png", "photo-0003.png"},
      {"art icon --out photo.png", "photo.png"},
      {"solve flat.level --picture photo.png", "photo.png"},
      {"check flat.level --picture photo.png", "photo.png"},
      {"rate flat.level --picture photo.png", "photo.png"},
  }));
  INFO(command);
  write(file, "@.\n##\n");
  const Outcome outcome = run("pcat " + command);
  CHECK(outcome.status == 2);
  CHECK(outcome.lines.empty());
  CHECK_THAT(outcome.errors, ContainsSubstring(file) && ContainsSubstring("--force"));
  CHECK(read(file) == "@.\n##\n");
  CHECK_THAT(run("pcat " + command + " --force").errors, !ContainsSubstring("--force"));
}

TEST_CASE_METHOD(Terminal, "no command writes over what it reads, even by force", "[cli]") {
  write("a.tuning", "gravity=900\n");
  output("ln -s flat.level level.png; ln run.txt script.png; ln -s a.tuning tuning.png");
  const std::string command = GENERATE(
      "convert flat.level ./flat.level", "sim flat.level --input run.txt --record flat.level",
      "sim flat.level --input run.txt --record run.txt",
      "sim flat.level --input - --record run.txt < run.txt",
      "sim flat.level --input run.txt --tuning a.tuning --record a.tuning",
      "shot flat.level --out level.png", "shot flat.level --input run.txt --out script.png",
      "shot flat.level --tuning a.tuning --out tuning.png", "solve flat.level --picture level.png",
      "check flat.level --tuning a.tuning --picture tuning.png",
      "rate flat.level --picture level.png");
  INFO(command);
  const Outcome outcome = run("pcat " + command + " --force");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, ContainsSubstring("the same file as"));
}

TEST_CASE_METHOD(Terminal, "a command runs again over its own output, from another input",
                 "[cli]") {
  for (const std::string level : {"flat.level", "wall.level"}) {
    output("pcat convert " + level + " a.tmx && pcat convert a.tmx a.level");
    output("pcat sim " + level + " --input run.txt --record a.replay");
    CHECK(read("a.level") == read(level));
  }
}

TEST_CASE_METHOD(Terminal, "convert names what it leaves out", "[cli]") {
  output("pcat convert flat.level a.tmx");
  std::string map = read("a.tmx");
  write("a.tmx", map.insert(map.find("</map>"), "<imagelayer name='Sunset'/>"));
  const Outcome outcome = run("pcat convert a.tmx a.level");
  CHECK(outcome.status == 0);
  CHECK(outcome.errors == "pcat: a.tmx: not converted: the image layer 'Sunset'\n");
  CHECK(run("pcat convert flat.level a.tmx").status == 2);
}

#endif
