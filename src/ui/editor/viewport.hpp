#pragma once

#include "editor/draft/draft.hpp"
#include "ui/widgets/painter.hpp"
#include "view/canvas/projection.hpp"

namespace pcat::ui {

/// Which part of a level the editor shows, and how large. Points are in a `Painter`'s units.
class Viewport {
public:
  void resize(view::Size window) { window_ = window; }

  /// Call it when the level may have changed in size. What is on the screen stays where it is, on
  /// whichever side the level has grown.
  void follow(const editor::Draft& draft);

  void pan(Point by);

  /// In by one step or out by one, with what is under `about` kept there.
  void zoom(int direction, Point about);
  bool canZoom(int direction) const;

  /// Along a side that is too short to fill the screen, it centres the level instead.
  void show(CellPos cell);
  void centreOn(Point tiles);

  /// For a level whose `Draft::origin` is that.
  view::Projection projection(CellPos origin) const;

  Rect screen() const { return screenOf(window_); }
  double tileSize() const { return tilePixels() / unitOf(window_); }
  editor::Area visibleCells() const;
  CellPos cellAt(Point point) const;
  Point pointOf(Vec place) const;
  Rect rectOf(const editor::Area& area) const;
  Rect rectOf(CellPos cell) const { return rectOf({cell, cell}); }

private:
  int tilePixels() const;

  view::Size window_{1280, 720};
  editor::Area level_;
  CellPos origin_{};
  Point centre_; ///< In tiles from the level's top-left corner.
  int zoom_ = 4;
};

} // namespace pcat::ui
