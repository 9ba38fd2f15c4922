#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/commands/output.hpp"
#include "pcat/formats/level_source.hpp"

#include <fmt/core.h>

namespace pcat::app {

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
  const TuningSheet sheet = overridden(options);
  for (const Constant& constant : constants())
    print(fmt::format("{:<20} {:<6} {:<6} {}\n", constant.name, sheet.get(constant), constant.unit,
                      constant.meaning));
  return kDone;
}

} // namespace pcat::app
