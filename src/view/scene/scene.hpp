#pragma once

#include "view/canvas/canvas.hpp"
#include "view/canvas/projection.hpp"
#include "view/scene/options.hpp"
#include "view/scene/palette.hpp"
#include "view/scene/recent_events.hpp"
#include "view/scene/rooms.hpp"

namespace pcat::view {

/// What every part of the picture needs in order to draw itself.
struct Scene {
  Canvas& canvas;
  const Projection& projection;
  const Level& level;
  const Rooms& rooms;
  const Moment& moment;
  const RecentEvents& recent;
  Options options;
  Palette palette;

  /// Seconds for idle motion. It stands still under reduced motion, and runs on after a win.
  double clock = 0;

  /// The whole picture: the screen, unless this is one part of a larger one.
  Rect picture;

  /// Until the result goes out of scope, draw in px from a point of the level.
  [[nodiscard]] Canvas::Local at(Vec origin) const {
    return {canvas, projection.toScreen(origin), projection.scale()};
  }
  /// The same, from a cell's top-left corner.
  [[nodiscard]] Canvas::Local at(CellPos place) const { return at(place.box().corner()); }

  /// Calls `visit(place)` for each cell on screen or within `margin` of it, in reading order.
  template <typename Visit>
  void forEachCell(int margin, Visit visit) const {
    const CellRange cells = projection.visibleCells(margin);
    for (int row = cells.first.row; row <= cells.last.row; ++row)
      for (int column = cells.first.column; column <= cells.last.column; ++column)
        visit(CellPos{column, row});
  }

  /// The actors whose route comes near the screen.
  std::vector<const Actor*> actorsInView() const;

  bool isIndoors(CellPos place) const { return palette.wall != kClear && rooms.contains(place); }

  /// Whether the fish or drop at `place` is gone.
  bool taken(CellPos place) const { return moment.now.taken[level.itemAt(place)]; }

  /// Whether the solid tile at `place` is an open gate or a block that has crumbled.
  bool vanished(CellPos place) const;
};

/// A displacement in px.
constexpr Point toPoint(Vec by) { return {toPixels(by.x), toPixels(by.y)}; }

} // namespace pcat::view
