#include "cli/commands.hpp"
#include "cli/window_loop.hpp"

namespace pcat::cli {

void addEditCommand(Command program, CommonOptions& common) {
  struct EditOptions {
    std::string file;
    WindowOptions window;
  };
  const auto options = std::make_shared<EditOptions>();
  Command command = program.add("edit", "Make or change a level in the editor");
  command
      .text("FILE", "", "A .level file, new or old; or a map or a built-in level, to edit a copy",
            options->file)
      .required();
  addWindowOptions(command, options->window);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options, &common] {
    return runInWindow(common, options->window,
                       [&](ui::Shell& shell) { shell.showEditor(options->file); });
  });
}

} // namespace pcat::cli
