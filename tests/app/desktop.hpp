#pragma once

#include "formats/saves/folders.hpp"
#include "support/temp_folder.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace pcat::test {

/// A child process, which is ended when this goes.
class Process {
public:
  /// Its standard output goes to the file `output`, and its errors to "`output`.errors".
  Process(const std::vector<std::string>& command, const std::filesystem::path& output);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Its exit status once it has ended, or 128 and the signal that ended it.
  std::optional<int> status();

private:
  int id_ = 0;
  std::optional<int> status_;
};

/// Fails the test if `done` is not true within a minute, which is ample for a busy machine.
void waitUntil(const std::string& what, const std::function<bool()>& done);

/// A display and a home folder of its own, on which the real program runs and gets real events.
class Desktop {
public:
  /// Whether Xvfb and xdotool are installed. If not, it says that the test is skipped.
  static bool available();

  Desktop();

  /// Starts pcat.
  void start(const std::vector<std::string>& arguments);

  /// Runs xdotool, and returns what it printed.
  std::string xdotool(const std::vector<std::string>& arguments);

  void keys(const std::vector<std::string>& names);

  /// The title bar names the screen. Waits until it starts with `screen`, and returns all of it.
  std::string awaitScreen(const std::string& screen);

  /// Clicks the window's close button, as a window manager would, and returns the exit status.
  int closeWindow();

  /// Chooses Quit, the last row of any menu that has it, and returns the exit status.
  int quit();

  /// What pcat has printed on standard output.
  std::string output() const;

  std::filesystem::path file(const std::string& name) const { return home_.path() / name; }
  formats::Folders folders() const { return {file("config/pcat"), file("data/pcat")}; }

private:
  int awaitExit();
  std::vector<std::string> here(std::vector<std::string> command) const;

  TempFolder home_;
  Process server_;
  std::string display_;
  std::optional<Process> game_;
};

} // namespace pcat::test
