#pragma once

#include "editor/draft/history.hpp"
#include "editor/tools/clip.hpp"
#include "editor/tools/pieces.hpp"

namespace pcat::editor {

enum class Tool : std::uint8_t {
  brush,
  ground, ///< Draws hills, and chooses their slopes.
  line,
  rectangle,
  fill,
  eraser,
  pick,
  select,
  link,     ///< From a switch to a door, or from a lift along its track.
  settings, ///< Changes nothing here: the screen opens the settings of what is clicked.
};

/// The tool and the piece in hand, and what pressing, dragging and letting go do with them. Each
/// such stroke shows in the draft as it goes, and is one step of undo.
class Workbench {
public:
  /// `history` must outlive it.
  explicit Workbench(History& history) : history_(history) {}

  Tool tool() const { return tool_; }
  const Piece& piece() const { return piece_; }
  void take(Tool tool);

  /// It also takes the brush, unless the tool in hand paints with pieces.
  void take(Piece piece);

  /// With `erasing`, the tool takes away what it would have painted.
  void press(CellPos cell, bool erasing = false);
  void moveTo(CellPos cell);
  void release();

  /// Drops the stroke under way, or else the clip that is held, or else the selection. Returns
  /// whether there was any.
  bool cancel();

  /// Where the stroke under way began.
  std::optional<CellPos> anchor() const;
  bool erasing() const { return tool_ == Tool::eraser || (stroke_ && stroke_->erasing); }

  const std::optional<Selection>& selection() const { return selection_; }
  void selectAll();
  void deleteSelection();

  /// The selection, without the cat.
  std::optional<Draft> copy() const;

  /// The clip follows the pointer, and the next press sets it down.
  void hold(Draft clip);
  bool holdsClip() const { return clip_.has_value(); }

  /// Turns the clip that is held, or else the selection.
  void mirror();

  void undo();
  void redo();

private:
  struct Stroke {
    CellPos anchor;
    bool erasing;
    std::optional<Selection> lifted; ///< What is being moved, where it was.
  };

  void dropAll();
  void extend(CellPos from, CellPos to);
  void dab(CellPos cell);
  void grab(Stroke& stroke);
  void dragSelection(const Stroke& stroke);
  void showClip(const Draft& clip);

  History& history_;
  Tool tool_ = Tool::brush;
  Piece piece_ = Piece::of(Tile::block);
  CellPos pointer_{};
  std::optional<Stroke> stroke_;
  std::optional<Selection> selection_;
  std::optional<Draft> clip_;
};

/// Whether the tool puts down the piece in hand.
constexpr bool paintsPieces(Tool tool) {
  return tool == Tool::brush || tool == Tool::line || tool == Tool::rectangle || tool == Tool::fill;
}

} // namespace pcat::editor
