#ifndef _WIN32

#include "terminal.hpp"

namespace pcat::test {
namespace {

std::string joined(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines)
    text += line.substr(std::min(line.find_first_not_of(' '), line.size()));
  return text;
}

bool has(const std::vector<std::string>& lines, std::string_view part) {
  return joined(lines).find(part) != std::string::npos;
}

} // namespace

TEST_CASE("rate prints the figures of one level in full, and of several in a table", "[rate]") {
  const Terminal terminal;
  const auto one = terminal.output("pcat rate flat.level --skill expert");
  CHECK(one.at(0) == "flat.level, as a model of an expert player plays it");
  CHECK(has(one, "nothing needs timing"));
  const auto two = terminal.output("pcat rate flat.level flat.level");
  CHECK(two.at(0).starts_with("level "));
  CHECK(two.at(1).starts_with("flat.level "));
}

TEST_CASE("rate --json has the promised keys, and counts cells from 1", "[rate]") {
  const Terminal terminal;
  const auto flat = terminal.output("pcat rate flat.level --json");
  CHECK(joined(flat).starts_with(R"([{"level": "flat.level","skill": "good")"));
  for (const char* part : {R"("deaths": 0.0,"seconds": )", R"("tightest": null)", R"("traps": [])",
                           R"("blind": [])", R"("from": {"column": 1,"row": 1})"})
    CHECK(has(flat, part));
}

TEST_CASE("rate says which levels cannot be won, and goes on past a bad file", "[rate]") {
  const Terminal terminal;
  for (const std::string level : {"wall.level", "yard.level", "endless"}) {
    const Outcome outcome = terminal.run("pcat rate " + level);
    CHECK(outcome.status == 1);
    CHECK(has(outcome.lines, "cannot be won"));
  }
  CHECK(has(terminal.run("pcat rate wall.level --json").lines, R"("deaths": null)"));
  const Outcome mixed = terminal.run("pcat rate bad.level flat.level --json");
  CHECK(mixed.status == 2);
  CHECK(has(mixed.lines, R"("level": "flat.level")"));
  CHECK(terminal.run("pcat rate flat.level --skill best").status == 2);
}

TEST_CASE("rate follows the level's tuning, a tuning file and --set, in that order", "[rate]") {
  const Terminal terminal;
  terminal.write("slow.level", "tuning: run_speed=16 run_acceleration=20000\n\n@....G\n######\n");
  terminal.write("brisk.tuning", "run_speed=32\n");
  const auto takes = [&](const std::string& options, const std::string& seconds) {
    return has(terminal.output("pcat rate slow.level --json" + options),
               R"("seconds": )" + seconds);
  };
  CHECK(takes("", "4.0"));
  CHECK(takes(" --tuning brisk.tuning", "2.0"));
  CHECK(takes(" --tuning brisk.tuning --set run_speed=64", "1.0"));
}

TEST_CASE("rate --picture takes one level, and keeps a file that is not its own", "[rate]") {
  const Terminal terminal;
  CHECK(terminal.run("pcat rate --picture all.png").status == 2);
  terminal.write("photo.png", "a stranger's file");
  const Outcome outcome = terminal.run("pcat rate flat.level --picture photo.png");
  CHECK(outcome.status == 2);
  CHECK(outcome.errors.find("--force") != std::string::npos);
  CHECK(terminal.read("photo.png") == "a stranger's file");
}

} // namespace pcat::test

#endif
