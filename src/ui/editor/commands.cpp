#include "ui/editor/commands.hpp"

#include "game/input/labels.hpp"

namespace pcat::ui {
namespace {

using game::Control;
using text::markIn;
using text::tr;

enum Modifiers : std::uint8_t { kAlone = 0, kCtrl = 1, kShift = 2, kCtrlShift = 3 };

struct Shortcut {
  Control control;
  Modifiers with = kAlone;
};

struct CommandInfo {
  Command command;
  text::Message name;
  std::vector<Shortcut> shortcuts; ///< The first of each device is the one that is shown.
};

const std::vector<CommandInfo>& allCommands() {
  using enum Control;
  static const std::vector<CommandInfo> all{
      {Command::brush, markIn("editor", "Brush"), {{b}}},
      {Command::ground, markIn("editor", "Hills"), {{h}}},
      {Command::line, markIn("editor", "Line"), {{l}}},
      {Command::rectangle, markIn("editor", "Rectangle"), {{r}}},
      {Command::fill, markIn("editor", "Fill"), {{f}}},
      {Command::eraser, markIn("editor", "Eraser"), {{e}}},
      {Command::pick, markIn("editor", "Pick"), {{i}}},
      {Command::select, markIn("editor", "Select and move"), {{s}}},
      {Command::link, markIn("editor", "Link"), {{k}}},
      {Command::settings, markIn("editor", "Settings"), {{o}}},
      {Command::menu, markIn("editor", "Menu"), {{escape}, {padStart}}},
      {Command::undo, markIn("editor", "Undo"), {{z, kCtrl}, {padB}}},
      {Command::redo, markIn("editor", "Redo"), {{y, kCtrl}, {z, kCtrlShift}}},
      {Command::save, markIn("editor", "Save"), {{s, kCtrl}}},
      {Command::level, markIn("editor", "Name, world and constants"), {{n}}},
      {Command::palette, markIn("editor", "All pieces"), {{tab}, {padY}}},
      {Command::play, markIn("editor", "Play"), {{enter}, {padBack}}},
      {Command::playHere, markIn("editor", "Play from the pointer"), {{enter, kShift}}},
      {Command::zoomIn, markIn("editor", "Zoom in"), {{equals}, {equals, kShift}, {keypadPlus}}},
      {Command::zoomOut, markIn("editor", "Zoom out"), {{minus}, {keypadMinus}}},
      {Command::findCat, markIn("editor", "Find the cat"), {{home}}},
      {Command::arc, markIn("editor", "Show a jump from the pointer"), {{j}}},
      {Command::findings, markIn("editor", "Show what the playtester finds"), {{t}}},
      {Command::copy, markIn("editor", "Copy"), {{c, kCtrl}}},
      {Command::cut, markIn("editor", "Cut"), {{x, kCtrl}}},
      {Command::paste, markIn("editor", "Paste"), {{v, kCtrl}}},
      {Command::mirror, markIn("editor", "Mirror"), {{m}}},
      {Command::remove, markIn("editor", "Delete"), {{del}, {backspace}}},
      {Command::selectAll, markIn("editor", "Select all"), {{a, kCtrl}}},
      {Command::previousPiece, markIn("editor", "Previous piece"), {{pageUp}, {padLb}}},
      {Command::nextPiece, markIn("editor", "Next piece"), {{pageDown}, {padRb}}},
      {Command::previousTool, markIn("editor", "Previous tool"), {{zPlus}}},
      {Command::nextTool, markIn("editor", "Next tool"), {{rPlus}}},
  };
  return all;
}

const CommandInfo& infoOf(Command command) {
  return *std::ranges::find(allCommands(), command, &CommandInfo::command);
}

} // namespace

std::string nameOf(Command command) { return tr(infoOf(command).name); }

std::vector<std::string> keysOf(Command command, const Controls& controls) {
  std::vector<std::string> keys;
  for (const auto& [control, with] : infoOf(command).shortcuts) {
    if (deviceOf(control) != controls.device)
      continue;
    if ((with & kCtrl) != 0)
      keys.push_back(text::trIn("key", "Ctrl"));
    if ((with & kShift) != 0)
      keys.push_back(text::trIn("key", "Shift"));
    keys.push_back(labelOf(control <= Control::z ? game::keyThatTypes(control) : control));
    break;
  }
  return keys;
}

std::optional<Command> commandOf(Control control, const Controls& controls) {
  const int held = (controls.ctrl() ? kCtrl : kAlone) | (controls.shift() ? kShift : kAlone);
  for (const CommandInfo& info : allCommands())
    for (const Shortcut& shortcut : info.shortcuts)
      if (shortcut.control == game::letterOn(control) && shortcut.with == held)
        return info.command;
  return std::nullopt;
}

std::string adviceOn(editor::Tool tool) {
  switch (tool) {
  case editor::Tool::brush:
    return tr("Drag to paint. The right button erases, and the arrows scroll.");
  case editor::Tool::ground:
    return tr("Draw a skyline, and hills grow under it. The right button digs.");
  case editor::Tool::line:
    return tr("Drag from one end to the other.");
  case editor::Tool::rectangle:
    return tr("Drag from corner to corner. The right button clears an area.");
  case editor::Tool::fill:
    return tr("Click to fill a space. Water fills it up to the pointer.");
  case editor::Tool::eraser:
    return tr("Drag to erase. Hold a zone, a material or scenery to erase those.");
  case editor::Tool::pick:
    return tr("Click anything, to paint with it.");
  case editor::Tool::select:
    return tr("Drag a thing to move it, or drag round an area to select it.");
  case editor::Tool::link:
    return tr("Drag from a switch to its door, or from a lift or a crow to lay its track.");
  case editor::Tool::settings:
    return tr("Click a marked thing or scenery, to change its words, speed or size.");
  }
  return {};
}

} // namespace pcat::ui
