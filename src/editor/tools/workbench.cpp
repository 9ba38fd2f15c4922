#include "editor/tools/workbench.hpp"

#include "editor/tools/ground_brush.hpp"
#include "editor/tools/objects.hpp"
#include "editor/tools/painting.hpp"

#include <utility>

namespace pcat::editor {
namespace {

Area areaOfObject(const Draft& draft, CellPos cell) {
  Area area{cell, cell};
  for (const CellPos part : cellsOfObject(draft, cell))
    area = area.joined({part, part});
  return area;
}

/// As much of a move as keeps the selection in the level. Scenery may hang over two of its edges.
CellPos moveWithin(const Area& level, const Selection& selection, CellPos move) {
  const Area& area = selection.area;
  const CellPos kept = selection.sceneryAlone ? area.first : area.last;
  return Area{level.first - area.first, level.last - kept}.nearest(move);
}

void dropCat(Draft& clip) {
  for (const CellPos cat : clip.find(Tile::start))
    clip.grid(Layer::tiles).set(cat, kBlank);
}

} // namespace

void Workbench::take(Tool tool) {
  dropAll();
  tool_ = tool;
}

void Workbench::take(Piece piece) {
  take(paintsPieces(tool_) ? tool_ : Tool::brush);
  piece_ = std::move(piece);
}

void Workbench::press(CellPos cell, bool erasing) {
  if (stroke_)
    return;
  moveTo(cell);
  if (clip_ && erasing)
    return dropAll();
  if (std::exchange(clip_, std::nullopt)) {
    history_.commit();
    const Area level = history_.draft().area();
    if (selection_ && !selection_->sceneryAlone)
      selection_->area = {level.nearest(selection_->area.first),
                          level.nearest(selection_->area.last)};
    return;
  }
  stroke_ = {cell, erasing};
  if (erasing)
    selection_.reset();
  else if (tool_ == Tool::select ||
           (tool_ == Tool::brush && history_.draft().tile(cell) == Tile::start))
    grab(*stroke_);
  extend(cell, cell);
}

void Workbench::moveTo(CellPos cell) {
  const CellPos from = std::exchange(pointer_, cell);
  if (cell == from)
    return;
  if (clip_)
    showClip(*clip_);
  else if (stroke_)
    extend(from, cell);
}

void Workbench::release() {
  const std::optional<Stroke> stroke = std::exchange(stroke_, std::nullopt);
  if (!stroke)
    return;
  history_.commit();
  const Draft& draft = history_.draft();
  if (tool_ != Tool::select)
    selection_.reset();
  if (stroke->erasing)
    return;
  if (tool_ == Tool::pick) {
    if (std::optional<Piece> picked = pieceAt(draft, pointer_, piece_))
      take(std::move(*picked));
  } else if (tool_ == Tool::select && !stroke->lifted && stroke->anchor == pointer_) {
    const std::optional<std::size_t> index = draft.sceneryAt(pointer_);
    if (index)
      selection_ = {draft.scenery[*index].area, true};
    else if (draft.tile(pointer_) == Tile::air)
      selection_.reset();
  }
}

bool Workbench::cancel() {
  const bool any = stroke_ || clip_ || selection_;
  dropAll();
  return any;
}

void Workbench::dropAll() {
  history_.revert();
  stroke_.reset();
  selection_.reset();
  clip_.reset();
}

std::optional<CellPos> Workbench::anchor() const {
  return stroke_ ? std::optional{stroke_->anchor} : std::nullopt;
}

// ---- Painting

void Workbench::extend(CellPos from, CellPos to) {
  if (!stroke_)
    return;
  const Stroke& stroke = *stroke_;
  const Area level = history_.draft().area();
  const auto dabAlong = [&](CellPos start) {
    for (const CellPos cell : cellsAlong(start, to))
      if (cell != start || start == stroke.anchor)
        dab(cell);
  };
  if (stroke.lifted)
    return dragSelection(stroke);
  if (paintsPieces(tool_) && piece_.comesSingly() && !stroke.erasing)
    return paint(history_.revert(), piece_, level.nearest(to));

  switch (tool_) {
  case Tool::line:
    history_.revert();
    return dabAlong(stroke.anchor);
  case Tool::rectangle:
    history_.revert();
    return Area::between(stroke.anchor, to).forEachCell([&](CellPos cell) { dab(cell); });
  case Tool::fill:
    if (piece_.isScenery())
      return dabAlong(from);
    return fill(history_.revert(), stroke.erasing ? Piece{piece_.layer} : piece_, to);
  case Tool::brush:
  case Tool::ground:
  case Tool::eraser:
    return dabAlong(from);
  case Tool::select:
    return stroke.erasing ? dabAlong(from) : dragSelection(stroke);
  case Tool::link:
    return stroke.erasing ? dabAlong(from) : link(history_.revert(), stroke.anchor, to);
  case Tool::pick:
  case Tool::settings:
    if (stroke.erasing)
      dabAlong(from);
  }
}

void Workbench::dab(CellPos cell) {
  Draft& draft = history_.change();
  if (tool_ == Tool::ground)
    erasing() ? digGround(draft, cell) : raiseGround(draft, cell);
  else
    erasing() ? erase(draft, piece_, cell) : paint(draft, piece_, cell);
}

// ---- The selection

/// A press in the selection lifts that, and a press on an object lifts the object.
void Workbench::grab(Stroke& stroke) {
  const Draft& draft = history_.draft();
  const Tile tile = draft.tile(stroke.anchor);
  if (selection_ && selection_->area.contains(stroke.anchor))
    stroke.lifted = selection_;
  else if (tile != Tile::air && !isGround(tile))
    stroke.lifted = {areaOfObject(draft, stroke.anchor)};
}

void Workbench::dragSelection(const Stroke& stroke) {
  Draft& draft = history_.revert();
  const Area level = draft.area();
  if (!stroke.lifted) {
    selection_ = {Area::between(level.nearest(stroke.anchor), level.nearest(pointer_))};
    return;
  }
  const Selection& lifted = *stroke.lifted;
  const CellPos move = moveWithin(level, lifted, pointer_ - stroke.anchor);
  selection_ = {lifted.area.moved(move), lifted.sceneryAlone};
  if (move == CellPos{})
    return;
  Draft clip = copyOf(draft, lifted);
  clear(draft, lifted);
  // One object moves by itself, and leaves the water or the wall that was behind it.
  if (!lifted.sceneryAlone && lifted.area == areaOfObject(history_.committed(), stroke.anchor))
    for (const Layer layer : {Layer::zones, Layer::looks}) {
      draft.grid(layer) = history_.committed().grid(layer);
      clip.grid(layer) = Grid{lifted.area.columns(), lifted.area.rows()};
    }
  paste(draft, clip, selection_->area.first);
}

void Workbench::selectAll() {
  take(Tool::select);
  selection_ = {history_.draft().area()};
}

void Workbench::deleteSelection() {
  if (selection_ && !clip_) {
    clear(history_.change(), *selection_);
    history_.commit();
  }
  dropAll();
}

std::optional<Draft> Workbench::copy() const {
  if (!selection_ || clip_)
    return clip_;
  Draft clip = copyOf(history_.draft(), *selection_);
  dropCat(clip);
  return clip;
}

void Workbench::hold(Draft clip) {
  take(Tool::select);
  dropCat(clip);
  showClip(clip_.emplace(std::move(clip)));
}

void Workbench::showClip(const Draft& clip) {
  Draft& draft = history_.revert();
  const Area own = clip.area();
  // It keeps inside the level where it fits, so that none of it is lost by accident.
  const CellPos spare = draft.area().last - own.last;
  const Area corners{{0, 0}, {std::max(spare.column, 0), std::max(spare.row, 0)}};
  const CellPos corner = corners.nearest(pointer_ - CellPos{own.columns() / 2, own.rows() / 2});
  paste(draft, clip, corner);
  selection_ = {own.moved(corner), std::ranges::all_of(clip.grids, &Grid::blank)};
}

void Workbench::mirror() {
  if (clip_)
    return showClip(clip_.emplace(mirrored(*clip_)));
  if (!selection_ || stroke_)
    return;
  Draft& draft = history_.change();
  const Draft clip = mirrored(copyOf(draft, *selection_));
  clear(draft, *selection_);
  paste(draft, clip, selection_->area.first);
  history_.commit();
}

void Workbench::undo() {
  const bool midway = stroke_ || clip_;
  dropAll();
  if (!midway)
    history_.undo();
}

void Workbench::redo() {
  dropAll();
  history_.redo();
}

} // namespace pcat::editor
