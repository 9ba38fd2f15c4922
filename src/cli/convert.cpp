#include "cli/commands.hpp"
#include "formats/input_error.hpp"
#include "formats/level/level_export.hpp"

namespace pcat::cli {
namespace {

struct ConvertOptions {
  const CommonOptions& common;
  std::string in;
  std::string out;
};

ExitStatus convert(const ConvertOptions& options) {
  // A map holds layers and art that a level does not, and writing over it would lose them.
  if (std::error_code ignored; std::filesystem::equivalent(options.in, options.out, ignored))
    throw formats::InputError(options.out, 0, "IN and OUT are the same file");

  const formats::LevelText level = game::openLevelText(options.in, options.common);
  formats::buildLevel(level); // Only a level that can be played replaces OUT.
  formats::saveLevel(level, options.out);
  return kDone;
}

} // namespace

void addConvertCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<ConvertOptions>(ConvertOptions{common});
  Command command = program.add("convert", "Convert between .level and Tiled's formats");
  command.text("IN", "", "A file or a built-in level's id", options->in).required();
  command.text("OUT", "", "A .level, .tmx, .tmj or .json file", options->out).required();
  addTerrain(command, common);
  command.run([options] { return convert(*options); });
}

} // namespace pcat::cli
