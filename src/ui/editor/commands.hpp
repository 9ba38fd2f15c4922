#pragma once

#include "editor/tools/workbench.hpp"
#include "ui/screen/controls.hpp"
#include "ui/widgets/painter.hpp"

namespace pcat::ui {

/// All that a button or a key of the editor can ask for.
enum class Command : std::uint8_t {
  // The tools come first, in the order of `editor::Tool`.
  brush,
  ground,
  line,
  rectangle,
  fill,
  eraser,
  pick,
  select,
  link,
  settings,

  menu,
  undo,
  redo,
  save,
  level,
  palette,
  play,
  playHere,
  zoomIn,
  zoomOut,
  findCat,
  arc,
  findings,
  copy,
  cut,
  paste,
  mirror,
  remove,
  selectAll,
  previousPiece,
  nextPiece,
  previousTool,
  nextTool,
};

constexpr int kTools = static_cast<int>(Command::settings) + 1;
static_assert(kTools == static_cast<int>(editor::Tool::settings) + 1);

constexpr std::optional<editor::Tool> toolOf(Command command) {
  return command <= Command::settings ? std::optional{static_cast<editor::Tool>(command)}
                                      : std::nullopt;
}

std::string nameOf(Command command);

/// Its keys on the device in use, such as "Ctrl" and "Z", or none.
std::vector<std::string> keysOf(Command command, const Controls& controls);

/// What a press asks for, with the Ctrl and Shift that are held.
std::optional<Command> commandOf(game::Control control, const Controls& controls);

/// How to use a tool, in a line.
std::string adviceOn(editor::Tool tool);

/// In one colour, and about `size` across.
void drawCommandIcon(view::Canvas& canvas, Command command, Point centre, double size, Colour ink);

} // namespace pcat::ui
