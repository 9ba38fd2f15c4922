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

  int id() const { return id_; }

private:
  int id_ = 0;
  std::optional<int> status_;
};

/// Fails the test if `done` is not true within a minute, which is ample for a busy machine.
void waitUntil(const std::string& what, const std::function<bool()>& done);

/// What a program prints. Fails the test if the program is missing, or fails.
std::string outputOf(const std::vector<std::string>& command);

/// An X server with no screen. Fails the test if Xvfb is not installed.
class VirtualDisplay {
public:
  explicit VirtualDisplay(const std::string& size = "640x360",
                          const std::vector<std::string>& options = {});

  /// For the variable DISPLAY.
  const std::string& name() const { return name_; }

private:
  TempFolder folder_;
  Process server_;
  std::string name_;
};

/// A display and a home folder of its own, on which the real program runs and gets real events.
class Desktop {
public:
  explicit Desktop(const std::string& size = "640x360",
                   const std::vector<std::string>& serverOptions = {})
      : display_(size, serverOptions) {}

  /// Starts pcat.
  void start(const std::vector<std::string>& arguments);

  /// Runs xdotool, and returns what it printed. Fails the test if it is not installed.
  std::string xdotool(const std::vector<std::string>& arguments);

  void keys(const std::vector<std::string>& names);

  /// The title bar names the screen. Waits until it starts with `screen`, and returns all of it.
  std::string awaitScreen(const std::string& screen);

  /// The command, made to run on this display and with this home folder.
  std::vector<std::string> here(std::vector<std::string> command) const;

  /// Gives the keyboard to the game's window, or takes it away.
  void setFocus(bool focused);

  /// The id of the game's window, or empty while it has none.
  std::string window();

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

  TempFolder home_;
  VirtualDisplay display_;
  std::optional<Process> game_;
};

} // namespace pcat::test
