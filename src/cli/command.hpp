#pragma once

#include <functional>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace pcat::cli {

enum ExitStatus : int { kDone = 0, kAnswerIsNo = 1, kBadInput = 2 };

/// An option or a positional argument that has been declared.
class Option {
public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option required();

  /// `check` throws for a bad value, before the command does any work.
  Option checkedBy(void (*check)(const std::string& value));
  Option oneOf(const std::vector<std::string>& words);

private:
  CLI::Option* option_;
};

/// The program or one of its commands, for declaring options. It stands in front of CLI11, which
/// is too slow to compile in every command's file.
class Command {
public:
  using Take = std::function<void(const std::string&)>;

  explicit Command(CLI::App& app, ExitStatus& status) : app_(&app), status_(&status) {}

  /// Adds a command under this one.
  Command add(const char* name, const char* purpose);

  /// Takes text, which must not be empty. A name with no dashes is a positional argument.
  Option text(const char* name, const char* type, const char* help, Take take);
  Option text(const char* name, const char* type, const char* help, std::string& value);

  /// The same, any number of times.
  Option list(const char* name, const char* type, const char* help,
              std::vector<std::string>& values);

  void flag(const char* name, const char* help, bool& value);

  /// Sets what the command does once its arguments are read. It may throw `std::runtime_error`,
  /// which ends the program with `kBadInput`.
  void run(std::function<ExitStatus()> action);

  /// Throws an error that also says where the command's help is.
  [[noreturn]] void failUsage(const std::string& cause) const;

private:
  CLI::App* app_;
  ExitStatus* status_;
};

/// Lets `declare` add the program's commands, and runs the one that the arguments name.
ExitStatus parseAndRun(int argc, const char* const* argv,
                       const std::function<void(Command program)>& declare);

} // namespace pcat::cli
