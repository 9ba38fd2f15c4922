#pragma once

#include "formats/text.hpp"
#include "support/catch.hpp"
#include "support/temp_folder.hpp"

#include <fstream>
#include <sys/wait.h>

// Runs the real program through a POSIX shell, in a folder of its own and with no display.
namespace pcat::test {

struct Outcome {
  int status = 0;
  std::vector<std::string> lines; ///< Of standard output.
  std::string errors;
};

class Terminal {
public:
  Terminal() {
    write("flat.level", "@....G\n######\n");
    write("wall.level", "@.#..G\n######\n");
    write("yard.level", "@.....\n######\n");
    write("bad.level", "name: Bad\n\n@..\n#$#\n");
    write("run.txt", "3 right\n");
  }

  void write(const std::string& file, const std::string& text) const {
    std::ofstream(folder_.path() / file, std::ios::binary) << text;
  }

  std::string read(const std::string& file) const {
    return formats::readFile(folder_.path() / file);
  }

  /// In `command`, the word pcat stands for the program.
  Outcome run(const std::string& command) const {
    write("command", "cd \"$(dirname \"$0\")\"; exec >out 2>err </dev/null\n"
                     "unset DISPLAY WAYLAND_DISPLAY\n"
                     "export XDG_CONFIG_HOME=\"$PWD\" XDG_DATA_HOME=\"$PWD\"\n"
                     "pcat() { '" PCAT_PROGRAM "' \"$@\"; }\n" +
                         command + '\n');
    const int status = std::system(("sh '" + (folder_.path() / "command").string() + "'").c_str());
    Outcome outcome{WEXITSTATUS(status), {}, read("err")};
    std::ifstream out(folder_.path() / "out");
    for (std::string line; std::getline(out, line);)
      outcome.lines.push_back(line);
    return outcome;
  }

  /// The output of a command that must succeed and have nothing to warn of.
  std::vector<std::string> output(const std::string& command) const {
    const Outcome outcome = run(command);
    INFO(command);
    CHECK(outcome.errors.empty());
    REQUIRE(outcome.status == 0);
    return outcome.lines;
  }

private:
  test::TempFolder folder_;
};

} // namespace pcat::test
