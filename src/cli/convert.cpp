#include "cli/commands.hpp"
#include "formats/output/level_export.hpp"

namespace pcat::cli {
namespace {

struct ConvertOptions {
  const CommonOptions& common;
  std::string in;
  std::string out;
  bool force = false;
};

ExitStatus convert(const ConvertOptions& options) {
  const formats::LevelText level = game::openLevelText(options.in, options.common);
  formats::buildLevel(level); // Only a level that can be played replaces OUT.
  formats::saveLevel(level, options.out, {.levels = {options.in}}, options.force);
  for (const std::string& part : level.leftOut)
    game::warn(level.file + ": not converted: " + part);
  return kDone;
}

} // namespace

void addConvertCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<ConvertOptions>(ConvertOptions{common});
  Command command = program.add("convert", "Convert between .level and Tiled's formats");
  command.text("IN", "", "A file or a built-in level's id", options->in).required();
  command.text("OUT", "", "A .level, .tmx, .tmj or .json file", options->out).required();
  addForce(command, options->force);
  addTerrain(command, common);
  command.run([options] { return convert(*options); });
}

} // namespace pcat::cli
