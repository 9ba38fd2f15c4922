// The only file that includes CLI11.
#include "cli/command.hpp"

#include "cli/output.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"

#include <CLI/CLI.hpp>

#include <sstream>

namespace pcat::cli {
namespace {

void refuseEmpty(const char* name, const std::string& text) {
  if (text.empty())
    throw formats::InputError(name, 0, "must not be empty");
}

void refuseFileBeforeCommand(const CLI::App& program, const Command& command) {
  const CLI::Option* file = program.get_option("FILE");
  if (!file->empty())
    command.failUsage("unexpected " + formats::inQuotes(file->as<std::string>()) +
                      " before the command");
}

} // namespace

Option Option::required() { return Option{option_->required()}; }

Option Option::checkedBy(void (*check)(const std::string&)) { return Option{option_->each(check)}; }

Option Option::oneOf(const std::vector<std::string>& words) {
  return Option{option_->transform(CLI::IsMember(words, CLI::ignore_case))};
}

Command Command::add(const char* name, const char* purpose) {
  return Command{*app_->add_subcommand(name, purpose)->footer(""), *status_};
}

Option Command::text(const char* name, const char* type, const char* help, Take take) {
  const auto checked = [name, take = std::move(take)](const std::string& text) {
    refuseEmpty(name, text);
    take(text);
  };
  return Option{app_->add_option_function<std::string>(name, checked, help)->type_name(type)};
}

Option Command::text(const char* name, const char* type, const char* help, std::string& value) {
  return text(name, type, help, [&value](const std::string& given) { value = given; });
}

Option Command::list(const char* name, const char* type, const char* help,
                     std::vector<std::string>& values) {
  const auto take = [name, &values](const std::vector<std::string>& given) {
    for (const std::string& text : given) {
      refuseEmpty(name, text);
      values.push_back(text);
    }
  };
  CLI::Option* option = app_->add_option_function<std::vector<std::string>>(name, take, help);
  return Option{option->type_name(type)->allow_extra_args(option->get_positional())};
}

void Command::flag(const char* name, const char* help, bool& value) {
  app_->add_flag(name, value, help);
}

void Command::run(std::function<ExitStatus()> action) {
  app_->final_callback([command = *this, action = std::move(action)] {
    if (const CLI::App* program = command.app_->get_parent())
      refuseFileBeforeCommand(*program, command);
    // CLI11 also calls the program's own action after that of a command.
    if (command.app_->get_subcommands().empty())
      *command.status_ = action();
  });
}

void Command::failUsage(const std::string& cause) const {
  const std::string name = app_->get_parent() != nullptr ? app_->get_name() + ' ' : "";
  throw std::runtime_error(cause + " (see `pcat " + name + "--help`)");
}

ExitStatus parseAndRun(int argc, const char* const* argv,
                       const std::function<void(Command program)>& declare) {
  CLI::App program{"A platformer about a round cat", "pcat"};
  program.set_version_flag("--version", "pcat " PCAT_VERSION);
  program.require_subcommand(0, 1);
  program.footer("With no command, the game starts. `pcat COMMAND --help` lists its options.\n"
                 "Exit status: 0 done, 1 the answer is no, 2 bad usage or a bad file.");
  ExitStatus status = kDone;
  declare(Command{program, status});
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) { // For --help or --version.
    std::ostringstream text;
    program.exit(request, text);
    print(text.str());
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = program.get_subcommands();
    Command{chosen.empty() ? program : *chosen.front(), status}.failUsage(error.what());
  }
  return status;
}

} // namespace pcat::cli
