#include "formats/tiled/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pcat::formats::tiled {
namespace {

Outline unitSquare() { return {{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}; }

/// A unit square whose corners are rounded, by `radius.x` across and `radius.y` down. With both at
/// a half it is a circle.
Outline roundedSquare(Point radius) {
  constexpr int kStepsPerCorner = 8;
  constexpr Point kCorners[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  Outline outline;
  for (int corner = 0; corner < 4; ++corner) {
    const Point centre{0.5 + kCorners[corner].x * (0.5 - radius.x),
                       0.5 + kCorners[corner].y * (0.5 - radius.y)};
    for (int step = 0; step <= kStepsPerCorner; ++step) {
      const double angle = std::numbers::pi / 2 * (corner + 1.0 * step / kStepsPerCorner);
      outline.points.push_back(
          {centre.x + radius.x * std::cos(angle), centre.y + radius.y * std::sin(angle)});
    }
  }
  return outline;
}

/// A rectangle, ellipse or capsule, before it is stretched to its size.
Outline unitShape(const Object& object) {
  if (object.shape == Object::Shape::ellipse)
    return roundedSquare({0.5, 0.5});
  if (object.shape != Object::Shape::capsule)
    return unitSquare();
  const Point size{std::abs(object.size.x), std::abs(object.size.y)};
  const double radius = std::min(size.x, size.y) / 2;
  return roundedSquare({radius / size.x, radius / size.y});
}

template <typename Move>
Outlines moved(Outlines outlines, Move move) {
  for (Outline& outline : outlines)
    for (Point& point : outline.points)
      point = move(point);
  return outlines;
}

Point rotated(Point point, double degrees) {
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

/// The order matters: the diagonal flip comes first.
Point flipped(Point point, Gid flags) {
  if (flags & kFlipDiagonal)
    std::swap(point.x, point.y);
  return {flags & kFlipHorizontal ? 1 - point.x : point.x,
          flags & kFlipVertical ? 1 - point.y : point.y};
}

/// How much a tile object enlarges its tile, across and down.
Point scaleOf(const Object& object) {
  const auto ratio = [](double length, double natural) { return length / std::max(natural, 1.0); };
  const Point natural = object.tile->info->size;
  const Point scale{ratio(object.size.x, natural.x), ratio(object.size.y, natural.y)};
  const double smaller = std::min(scale.x, scale.y);
  return object.tile->tileset->keepsProportions ? Point{smaller, smaller} : scale;
}

/// From the unit square to pixels, measured from the object's position.
Outlines stretched(Outlines outlines, const Object& object) {
  Point size = object.size;
  Point centre{size.x / 2, size.y / 2};
  if (object.tile) {
    // The tileset's offset is in the tile's own pixels, so it grows with the object.
    const Tileset& tileset = *object.tile->tileset;
    const Point scale = scaleOf(object);
    centre = {(0.5 - tileset.anchor.x) * size.x + tileset.offset.x * scale.x,
              (0.5 - tileset.anchor.y) * size.y + tileset.offset.y * scale.y};
    if (tileset.keepsProportions)
      size = {object.tile->info->size.x * scale.x, object.tile->info->size.y * scale.y};
  }
  return moved(std::move(outlines), [&](Point point) {
    return Point{centre.x + (point.x - 0.5) * size.x, centre.y + (point.y - 0.5) * size.y};
  });
}

/// From pixels measured from the object's position to cells of the map.
Outlines placed(Outlines outlines, const Object& object, Point cellSize) {
  const auto inCells = [](double pixels, double cell) {
    constexpr double kFarthest = 1e9; // Keeps every later conversion to an integer in range.
    return std::clamp(pixels / std::max(cell, 1.0), -kFarthest, kFarthest);
  };
  return moved(std::move(outlines), [&](Point point) {
    point = rotated(point, object.rotation);
    return Point{inCells(object.position.x + point.x, cellSize.x),
                 inCells(object.position.y + point.y, cellSize.y)};
  });
}

Outlines ownOutlines(const Object& object) {
  if (object.tile)
    return stretched(outlinesOf(*object.tile), object);
  if (object.points.size() > 1) {
    const bool closes = object.points.size() > 2 && (object.shape == Object::Shape::polygon ||
                                                     object.points.front() == object.points.back());
    return {{object.points, !closes}};
  }
  if (object.size == Point{} || object.shape == Object::Shape::point ||
      object.shape == Object::Shape::text)
    return {};
  if (object.size.x == 0 || object.size.y == 0)
    return {{{{0, 0}, object.size}, true}};
  return stretched({unitShape(object)}, object);
}

} // namespace

Bounds boundsOf(const Outlines& outlines) {
  Bounds bounds{outlines.front().points.front(), outlines.front().points.front()};
  for (const Outline& outline : outlines)
    for (const Point point : outline.points) {
      bounds.low = {std::min(bounds.low.x, point.x), std::min(bounds.low.y, point.y)};
      bounds.high = {std::max(bounds.high.x, point.x), std::max(bounds.high.y, point.y)};
    }
  return bounds;
}

Outline outlineOf(const TileKind& kind) {
  const double left = toPixels(kind.extent.left) / 16;
  const double top = toPixels(kind.extent.top) / 16;
  const double right = toPixels(kind.extent.right) / 16;
  const double bottom = toPixels(kind.extent.bottom) / 16;
  const double floorRise = kind.floor / 2.0;
  const double ceilingRise = kind.ceiling / 2.0;
  Outline outline{{{left, top + std::max(floorRise, 0.0)},
                   {right, top - std::min(floorRise, 0.0)},
                   {right, bottom - std::max(ceilingRise, 0.0)},
                   {left, bottom + std::min(ceilingRise, 0.0)}},
                  top == bottom};
  // A slope's thin end is one corner, not two.
  std::vector<Point>& points = outline.points;
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.front() == points.back())
    points.pop_back();
  return outline;
}

Outlines outlinesOf(const TileRef& tile) {
  Outlines outlines;
  if (tile.info->tile)
    outlines = {outlineOf(kindOf(*tile.info->tile))};
  else
    for (const Object& shape : tile.info->collision)
      for (Outline& outline : outlinesOf(shape, tile.info->size))
        outlines.push_back(std::move(outline));
  if (outlines.empty())
    outlines = {unitSquare()};
  return moved(std::move(outlines), [&](Point point) { return flipped(point, tile.flags); });
}

Outlines turned(Outlines outlines, double degrees) {
  return moved(std::move(outlines), [&](Point point) {
    point = rotated({point.x - 0.5, point.y - 0.5}, degrees);
    return Point{point.x + 0.5, point.y + 0.5};
  });
}

Point turnedDirection(Point direction, Gid flags, double degrees) {
  const Point tip = flipped({0.5 + direction.x, 0.5 + direction.y}, flags);
  return rotated({tip.x - 0.5, tip.y - 0.5}, degrees);
}

Outlines outlinesOf(const Object& object, Point cellSize) {
  return placed(ownOutlines(object), object, cellSize);
}

Bounds boundsOf(const Object& object, Point cellSize) {
  Outlines frame =
      object.points.empty() ? stretched({unitSquare()}, object) : Outlines{{object.points}};
  return boundsOf(placed(std::move(frame), object, cellSize));
}

} // namespace pcat::formats::tiled
