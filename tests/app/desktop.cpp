#ifdef __linux__

#include "desktop.hpp"

#include "formats/text.hpp"
#include "support/catch.hpp"

#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

// Last, because its macros clash with names in Catch2.
#include <X11/Xlib.h>

namespace pcat::test {

using namespace std::chrono_literals;

/// The exit status of `env` when it cannot find the program.
constexpr int kCommandNotFound = 127;

Process::Process(const std::vector<std::string>& command, const std::filesystem::path& output) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command)
    words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, (output.string() + ".errors").c_str(),
                                   O_WRONLY | O_CREAT | O_TRUNC, 0600);
  const int error = posix_spawnp(&id_, words[0], &files, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0)
    throw std::system_error(error, std::generic_category(), command[0]);
}

Process::~Process() {
  if (status())
    return;
  // It gets a few seconds to tidy up, as an X server must.
  kill(id_, SIGTERM);
  for (int wait = 0; wait < 500 && !status(); ++wait)
    std::this_thread::sleep_for(10ms);
  if (!status()) {
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
  }
}

std::optional<int> Process::status() {
  if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_)
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  return status_;
}

void waitUntil(const std::string& what, const std::function<bool()>& done) {
  const auto deadline = std::chrono::steady_clock::now() + 1min;
  while (!done()) {
    if (std::chrono::steady_clock::now() > deadline)
      FAIL("gave up waiting for " << what);
    std::this_thread::sleep_for(10ms);
  }
}

std::string outputOf(const std::vector<std::string>& command) {
  const TempFolder folder;
  Process process{command, folder.path() / "output"};
  waitUntil(command.front(), [&] { return process.status().has_value(); });
  if (process.status() != 0)
    FAIL(command.front() << " failed: " << formats::readFile(folder.path() / "output.errors"));
  return formats::readFile(folder.path() / "output");
}

static std::vector<std::string> serverCommand(const std::string& size,
                                              std::vector<std::string> options) {
  options.insert(options.begin(), {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp",
                                   "-screen", "0", size + "x24"});
  return options;
}

VirtualDisplay::VirtualDisplay(const std::string& size, const std::vector<std::string>& options)
    : server_(serverCommand(size, options), folder_.path() / "number") {
  const auto number = [this] { return formats::readFile(folder_.path() / "number"); };
  waitUntil("Xvfb", [&] { return number().ends_with('\n'); });
  name_ = ":" + number();
  name_.pop_back();
}

void Desktop::start(const std::vector<std::string>& arguments) {
  std::vector<std::string> command{PCAT_PROGRAM};
  command.insert(command.end(), arguments.begin(), arguments.end());
  command.insert(command.end(), {"--mute", "--size", "640x360"});
  game_.emplace(here(command), file("output"));
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes what is on the desktop.
std::string Desktop::xdotool(const std::vector<std::string>& arguments) {
  std::vector<std::string> command{"xdotool"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Process tool{here(command), file("xdotool")};
  waitUntil("xdotool", [&] { return tool.status().has_value(); });
  if (tool.status() == kCommandNotFound)
    FAIL("this test needs xdotool");
  return formats::readFile(file("xdotool"));
}

void Desktop::keys(const std::vector<std::string>& names) {
  for (const std::string& name : names)
    xdotool({"key", name});
}

std::string Desktop::awaitScreen(const std::string& screen) {
  std::string title;
  waitUntil("the screen " + screen, [&] {
    if (game_ && game_->status())
      FAIL("pcat ended before it showed " << screen << ": "
                                          << formats::readFile(file("output.errors")));
    title = xdotool({"search", "--name", "^pcat - " + screen, "getwindowname"});
    return !title.empty();
  });
  return title;
}

std::string Desktop::window() { return xdotool({"search", "--name", "^pcat - "}); }

void Desktop::setFocus(bool focused) {
  const Window target = focused ? std::stoul(window()) : None;
  Display* display = XOpenDisplay(display_.name().c_str());
  REQUIRE(display != nullptr);
  XSetInputFocus(display, target, RevertToPointerRoot, CurrentTime);
  XCloseDisplay(display);
}

int Desktop::closeWindow() {
  Display* display = XOpenDisplay(display_.name().c_str());
  REQUIRE(display != nullptr);
  XEvent event{};
  event.xclient.type = ClientMessage;
  event.xclient.window = std::stoul(window());
  event.xclient.message_type = XInternAtom(display, "WM_PROTOCOLS", False);
  event.xclient.format = 32;
  event.xclient.data.l[0] = static_cast<long>(XInternAtom(display, "WM_DELETE_WINDOW", False));
  XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
  XCloseDisplay(display);
  return awaitExit();
}

int Desktop::quit() {
  keys({"Up", "Return"});
  return awaitExit();
}

int Desktop::awaitExit() {
  std::optional<int> status;
  waitUntil("pcat to end", [&] { return game_ && (status = game_->status()); });
  return status.value_or(-1);
}

std::string Desktop::output() const { return formats::readFile(file("output")); }

std::vector<std::string> Desktop::here(std::vector<std::string> command) const {
  command.insert(command.begin(), {"env", "LANGUAGE=en", "DISPLAY=" + display_.name(),
                                   "XDG_CONFIG_HOME=" + file("config").string(),
                                   "XDG_DATA_HOME=" + file("data").string()});
  return command;
}

} // namespace pcat::test

#endif
