#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "formats/source/level_source.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

ExitStatus listLevels() {
  for (const formats::BuiltInLevel& entry : formats::builtInLevels()) {
    const Level level = formats::buildLevel(formats::parseLevelText(entry.text, entry.path));
    const LevelInfo& info = level.info();
    const std::string line = fmt::format("{:<24} {:<24} {}", entry.id, info.name, info.idea);
    print(std::string(formats::trimmed(line)) + '\n');
  }
  return kDone;
}

ExitStatus listTuning(const CommonOptions& options) {
  const TuningSheet sheet = game::overridden(options);
  for (const Constant& constant : constants())
    print(fmt::format("{:<20} {:<6} {:<6} {}\n", constant.name, sheet.get(constant), constant.unit,
                      constant.meaning));
  return kDone;
}

} // namespace

void addListCommands(Command program, CommonOptions& common) {
  program.add("levels", "List the built-in levels").run(listLevels);
  Command tuning = program.add("tuning", "List every constant with its value, unit and meaning");
  addTuning(tuning, common);
  tuning.run([&common] { return listTuning(common); });
}

} // namespace pcat::cli
