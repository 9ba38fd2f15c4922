#pragma once

#include "editor/draft/draft_text.hpp"
#include "editor/tools/workbench.hpp"
#include "support/catch.hpp"

namespace pcat::test {

using Rows = std::vector<std::string>;

inline editor::Draft draftFrom(std::string_view text) {
  return editor::draftOf(formats::parseLevelText(text, "test.level"));
}

inline std::string textFrom(const editor::Draft& draft) {
  return formats::writeLevelText(textOf(draft));
}

/// A level with the tools at hand.
struct Bench {
  explicit Bench(std::string_view text) : history(draftFrom(text)) {}

  void drag(CellPos from, CellPos to, bool erasing = false) {
    tools.press(from, erasing);
    tools.moveTo(to);
    tools.release();
  }
  void click(CellPos cell) { drag(cell, cell); }

  void use(editor::Tool tool, Tile tile) {
    tools.take(editor::Piece::of(tile));
    tools.take(tool);
  }

  const editor::Draft& draft() const { return history.draft(); }
  Rows rows(editor::Layer layer = editor::Layer::tiles) const {
    return draft().grid(layer).lines();
  }

  editor::History history;
  editor::Workbench tools{history};
};

} // namespace pcat::test
