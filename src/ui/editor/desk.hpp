#pragma once

#include "editor/files/document.hpp"
#include "editor/tools/workbench.hpp"
#include "ui/editor/swatches.hpp"
#include "ui/editor/viewport.hpp"

namespace pcat::ui {

/// What all the parts of the editor work on, or show.
struct Desk {
  explicit Desk(std::unique_ptr<editor::Document> opened);

  const editor::Draft& draft() const { return document->draft(); }
  editor::History& history() const { return document->history(); }
  CellPos pointedCell() const { return viewport.cellAt(pointer); }

  /// Takes a piece in hand, and gives it a slot if it has none.
  void take(const editor::Piece& piece);

  std::unique_ptr<editor::Document> document;
  editor::Workbench bench{history()};
  Viewport viewport;
  Swatches swatches;
  Point pointer = viewport.screen().centre();
  std::vector<editor::Piece> slots; ///< The pieces along the bottom.
  std::vector<Vec> trail;           ///< The cat's centre on each tick of the last play.
  bool showsArc = false;
  bool showsFindings = true;
};

} // namespace pcat::ui
