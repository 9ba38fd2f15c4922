#pragma once

#include "formats/durable_file.hpp"
#include "game.hpp"
#include "ui/editor/editor_screen.hpp"

namespace pcat::test {

/// The editor, with no window, on a level in a file.
struct Editing : Game {
  using Kind = ui::Pointer::Kind;

  void edit(std::string_view text) {
    formats::replaceFile(file, text);
    shell.showEditor(file.string());
    editor = &dynamic_cast<ui::EditorScreen&>(shell.top());
    frames(1);
  }

  ui::Point pointOf(CellPos cell) const { return editor->desk().viewport.rectOf(cell).centre(); }

  ui::Point pointOf(ui::Command command) const {
    return std::ranges::find(editor->toolbar().buttons(), command, &ui::Toolbar::Button::command)
        ->area.centre();
  }

  void drag(ui::Point from, ui::Point to) {
    shell.feed({Kind::pressed, from});
    shell.feed({Kind::moved, to});
    shell.feed({Kind::released, to});
    frames(1);
  }
  void click(ui::Point at) { drag(at, at); }

  void chord(game::Control held, game::Control key) {
    hold(held);
    tap(key);
    release(held);
  }

  void typeAndEnter(std::string_view text) {
    shell.type(text);
    tap(game::Control::enter);
  }

  void awaitVerdict() {
    awaitThread([&] {
      const editor::Verdict* verdict = editor->findings().verdict();
      return editor->view().current() && verdict != nullptr && verdict->complete;
    });
  }

  const editor::Draft& draft() const { return editor->desk().draft(); }

  std::string saved() {
    chord(game::Control::leftCtrl, game::Control::s);
    return formats::readFile(file);
  }

  std::filesystem::path file = folder.path() / "1.level";
  ui::EditorScreen* editor = nullptr;
};

} // namespace pcat::test
