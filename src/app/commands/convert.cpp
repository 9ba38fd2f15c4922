#include "pcat/app/commands/commands.hpp"
#include "pcat/app/commands/inputs.hpp"
#include "pcat/formats/input_error.hpp"
#include "pcat/formats/level_export.hpp"

namespace pcat::app {

ExitStatus convert(const ConvertOptions& options) {
  // A map holds layers and art that a level does not, and writing over it would lose them.
  if (std::error_code ignored; std::filesystem::equivalent(options.in, options.out, ignored))
    throw formats::InputError(options.out, 0, "IN and OUT are the same file");

  const formats::LevelText level = openLevelText(options.in, options.common);
  formats::buildLevel(level); // Only a level that can be played replaces OUT.
  formats::saveLevel(level, options.out);
  return kDone;
}

} // namespace pcat::app
