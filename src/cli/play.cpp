#include "cli/commands.hpp"
#include "cli/window_loop.hpp"

#include <utility>

namespace pcat::cli {
namespace {

struct PlayOptions {
  const CommonOptions& common;
  std::string level;  ///< Empty for the title screen, or for the level that `replay` names.
  std::string replay; ///< A script or replay to watch, or empty.
  WindowOptions window;
};

void showFirstScreen(ui::Shell& shell, const PlayOptions& options) {
  if (game::namesPack(options.level))
    shell.showPack(options.level);
  else if (!options.level.empty())
    shell.showCourse(game::openCourse(options.level, options.common));
  else
    shell.showTitle();
}

ExitStatus play(PlayOptions options) {
  if (options.replay.empty() && formats::lowercase(options.level).ends_with(".replay"))
    std::swap(options.level, options.replay);
  if (!options.replay.empty()) {
    // It is opened before the game takes its language, so what is printed about it is English.
    const game::Course course =
        game::openReplayCourse(options.level, options.replay, options.common);
    return runInWindow(options.common, options.window,
                       [&](ui::Shell& shell) { shell.showCourse(course); });
  }
  return runInWindow(options.common, options.window,
                     [&](ui::Shell& shell) { showFirstScreen(shell, options); });
}

ExitStatus playFile(const Command& program, const PlayOptions& options) {
  std::error_code ignored;
  const std::filesystem::path path = options.level;
  if (!path.empty() && !path.has_extension() && !exists(path, ignored) &&
      !formats::findBuiltInLevel(options.level))
    program.failUsage(formats::inQuotes(options.level) + " is no command, built-in level or file");
  return play(options);
}

} // namespace

void addPlayCommands(Command program, CommonOptions& common) {
  const auto options = std::make_shared<PlayOptions>(PlayOptions{common});
  const auto addWindow = [&](Command& command) {
    addWindowOptions(command, options->window);
    addTuning(command, common);
  };

  program.text("FILE", "", "A level or a pack to play, or a .replay to watch", options->level);
  addWindow(program);
  addTerrain(program, common);
  program.run([options, program] { return playFile(program, *options); });

  Command level = program.add("play", "Play a level or a pack, or watch a replay");
  addLevel(level, options->level);
  level.text("--replay", "FILE", "Watch this script, or this replay in its own level",
             options->replay);
  addWindow(level);
  addSeed(level, common);
  addTerrain(level, common);
  level.run([options, level] {
    if (options->level.empty() && options->replay.empty())
      level.failUsage("LEVEL is required");
    return play(*options);
  });

  Command endless = program.add("endless", "Flap through pipes for as long as you can");
  addWindow(endless);
  addSeed(endless, common);
  endless.run([options] {
    options->level = "endless";
    return play(*options);
  });
}

} // namespace pcat::cli
