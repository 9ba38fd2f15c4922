#pragma once

#include "view/canvas/canvas.hpp"
#include "view/canvas/projection.hpp"
#include "view/scene/options.hpp"
#include "view/scene/palette.hpp"
#include "view/scene/recent_events.hpp"
#include "view/scene/rooms.hpp"

namespace pcat::view {

/// Cells side by side in one row that have the same value, such as one zone.
template <typename Value>
struct Run {
  Value value;
  CellPos first;
  int cells;

  Box box() const { return first.box().joined(CellPos{first.column + cells - 1, first.row}.box()); }

  template <typename Visit>
  void forEachCell(Visit visit) const {
    for (int i = 0; i < cells; ++i)
      visit(CellPos{first.column + i, first.row});
  }
};

/// What every painter is handed. Only the canvas can be changed through it.
struct Scene {
  Canvas& canvas;
  const Projection& projection;
  const Level& level;
  const Rooms& rooms;
  const std::vector<int>& stateNumbers; ///< See `stateNumbersOf`.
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

  /// The same, from the middle of the side that a box stands on. In a frame that is upside down, so
  /// is all that is drawn.
  [[nodiscard]] Canvas::Local atFeet(const Box& box, Frame frame) const {
    const Vec feet{box.centre().x, frame.upsideDown ? box.top : box.bottom};
    return {canvas, projection.toScreen(feet), Point{1, 1.0 * frame.down()} * projection.scale()};
  }
  /// The same, from the top-left corner of a box as it is seen from within `frame`.
  [[nodiscard]] Canvas::Local at(const Box& box, Frame frame) const {
    const Vec corner{box.left, frame.upsideDown ? box.bottom : box.top};
    return {canvas, projection.toScreen(corner), Point{1, 1.0 * frame.down()} * projection.scale()};
  }

  bool night() const { return level.info().night && !options.highContrast; }

  /// Until the result goes out of scope, the night dims nothing: for lamps, windows and the moon.
  [[nodiscard]] Canvas::Tint lit() const { return {canvas, kWhite}; }

  /// Calls `visit(place)` for each cell on screen or within `margin` of it, in reading order.
  template <typename Visit>
  void forEachCell(int margin, Visit visit) const {
    const CellRange cells = projection.visibleCells(margin);
    for (int row = cells.first.row; row <= cells.last.row; ++row)
      for (int column = cells.first.column; column <= cells.last.column; ++column)
        visit(CellPos{column, row});
  }

  /// The runs of cells on screen for which `valueAt(place)` is not `none`, in reading order.
  /// Filling a run at once costs less than filling its cells.
  template <typename Value, typename ValueAt>
  std::vector<Run<Value>> runsOf(Value none, ValueAt valueAt, int margin = 0) const {
    std::vector<Run<Value>> runs;
    Value before = none;
    forEachCell(margin, [&](CellPos place) {
      const Value value = valueAt(place);
      if (value != none && value == before && runs.back().first.row == place.row)
        ++runs.back().cells;
      else if (value != none)
        runs.push_back({value, place, 1});
      before = value;
    });
    return runs;
  }

  /// The actors whose route comes near the screen.
  std::vector<const Actor*> actorsInView() const;

  bool isIndoors(CellPos place) const { return palette.wall != kClear && rooms.contains(place); }

  /// Whether the fish or drop at `place` is gone.
  bool taken(CellPos place) const { return moment.now.taken[level.itemAt(place)]; }

  /// Whether the solid tile at `place` is open for now, as a gate, a door or a crumbled block can
  /// be.
  bool vanished(CellPos place) const;
};

/// For each of `World::objects`, how many of its own kind come before it: 0 for the first set of
/// doors, 1 for the second, and so on.
std::vector<int> stateNumbersOf(const Level& level);

/// A displacement in px.
constexpr Point toPoint(Vec by) { return {toPixels(by.x), toPixels(by.y)}; }

} // namespace pcat::view
