#pragma once

#include "formats/tiled/map.hpp"
#include "sim/tile.hpp"

// The shapes of tiles and objects, measured in cells: a whole tile runs from (0, 0) to (1, 1).

namespace pcat::formats::tiled {

struct Outline {
  std::vector<Point> points;
  bool open = false; ///< A line through the points, not the area inside them.
};

using Outlines = std::vector<Outline>;

struct Bounds {
  Point low;
  Point high;
  Point centre() const { return {(low.x + high.x) / 2, (low.y + high.y) / 2}; }
};

/// There must be at least one point.
Bounds boundsOf(const Outlines& outlines);

/// The part of its cell that one of pcat's tiles fills.
Outline outlineOf(const TileKind& kind);

/// A tile's collision shapes, flipped as this use of it says. A tile with none fills its cell.
Outlines outlinesOf(const TileRef& tile);

/// The same, turned clockwise about the cell's centre.
Outlines turned(Outlines outlines, double degrees);

/// Where something that points in `direction` points once its tile is flipped and then turned.
Point turnedDirection(Point direction, Gid flags, double degrees);

/// The area that an object makes solid. Points and text make none.
Outlines outlinesOf(const Object& object, Point cellSize);

/// Around all that Tiled shows of an object.
Bounds boundsOf(const Object& object, Point cellSize);

} // namespace pcat::formats::tiled
