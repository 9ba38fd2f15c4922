#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "formats/durable_file.hpp"
#include "formats/input_error.hpp"
#include "formats/overrides.hpp"
#include "game/tuning/config_header.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

namespace fs = std::filesystem;

struct ApplyOptions {
  const CommonOptions& common;
  std::string file;
  std::string config; ///< Empty for that of the checkout.
};

/// In the working folder or the nearest above it, as git finds its own files.
fs::path headerOfCheckout(const Command& command) {
  for (fs::path folder = fs::current_path();; folder = folder.parent_path()) {
    if (const fs::path header = folder / "include" / "pcat" / "config.hpp"; exists(header))
      return header.lexically_relative(fs::current_path());
    if (folder == folder.root_path())
      command.failUsage("no include/pcat/config.hpp here or in a folder above: name the header "
                        "with --config");
  }
}

ExitStatus apply(const ApplyOptions& options, const Command& command) {
  const solver::Changes changes =
      solver::merged(formats::parseTuningFile(formats::readFile(options.file), options.file),
                     game::overridesOf(options.common));
  const fs::path header =
      options.config.empty() ? headerOfCheckout(command) : fs::path{options.config};
  const std::string name = header.string();

  const game::HeaderEdit edit = game::editHeader(formats::readFile(header), name, changes);
  if (edit.replacements.empty()) {
    print(name + (changes.empty() ? " is unchanged: the file sets nothing\n"
                                  : " has these values already\n"));
    return kDone;
  }
  formats::replaceFile(header, edit.text);
  for (const auto& [constant, before, after] : edit.replacements)
    print(fmt::format("{:<20} {} -> {}\n", constant, before, after));
  print(fmt::format("wrote {}: rebuild to play with it\n", name));
  return kDone;
}

} // namespace

void addApplyCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<ApplyOptions>(ApplyOptions{common});
  Command command = program.add("apply", "Write a tuning file's values into config.hpp");
  command.text("FILE", "", "A tuning file, with one NAME=VALUE a line", options->file).required();
  command.text("--config", "PATH", "The header (default: that of the checkout that you are in)",
               options->config);
  addTuning(command, common);
  command.run([options, command] { return apply(*options, command); });
}

} // namespace pcat::cli
