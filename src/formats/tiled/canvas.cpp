#include "formats/tiled/canvas.hpp"

#include "formats/tiled/nearest.hpp"
#include "formats/tiled/start.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {
namespace {

bool same(double a, double b) { return std::abs(a - b) < 1e-3; }

bool isUprightRectangle(const Outline& outline) {
  const std::vector<Point>& corners = outline.points;
  if (outline.open || corners.size() != 4)
    return false;
  for (std::size_t i = 0; i < 4; ++i)
    if (same(corners[i].x, corners[(i + 1) % 4].x) == same(corners[i].y, corners[(i + 1) % 4].y))
      return false;
  return true;
}

Area overlap(const Area& a, const Area& b) {
  const std::int64_t column = std::max(a.column, b.column);
  const std::int64_t row = std::max(a.row, b.row);
  const std::int64_t columns = std::min(a.column + a.columns, b.column + b.columns) - column;
  const std::int64_t rows = std::min(a.row + a.rows, b.row + b.rows) - row;
  return columns > 0 && rows > 0 ? Area{column, row, columns, rows} : Area{};
}

} // namespace

Area snapped(const Bounds& bounds) {
  const auto snap = [](double low, double high) -> std::pair<std::int64_t, std::int64_t> {
    // An edge halfway across a cell takes that cell, on either side.
    const std::int64_t first = std::llround(std::ceil(low - 0.5));
    const std::int64_t end = std::llround(std::floor(high + 0.5));
    if (end > first && high - low > 1.001)
      return {first, end - first};
    return {std::llround(std::floor((low + high) / 2)), 1};
  };
  const auto [column, columns] = snap(bounds.low.x, bounds.high.x);
  const auto [row, rows] = snap(bounds.low.y, bounds.high.y);
  return {column, row, columns, rows};
}

Canvas::Canvas(const Map& map, const Area& area)
    : map_(map), area_(area), budget_(map.file),
      rows_(area.rows, std::string(area.columns, static_cast<char>(Tile::air))) {}

void Canvas::lay(const Layer& layer, bool isTerrain, bool withOwnSolids) {
  isTerrain_ = isTerrain;
  withOwnSolids_ = withOwnSolids;
  for (const Chunk& chunk : layer.chunks)
    layChunk(chunk, layer);
  for (const Object& object : layer.objects)
    layObject(object);
}

std::vector<std::string> Canvas::finish() && {
  if (coverage_)
    for (std::int64_t row = 0; row < area_.rows; ++row)
      for (std::int64_t column = 0; column < area_.columns; ++column)
        put({nearestShape(coverage_->mask(column, row))}, area_.column + column, area_.row + row);
  return std::move(rows_);
}

Canvas::Brush Canvas::brushFor(Gid gid, const Layer& layer) {
  if ((gid & ~kFlags) == 0)
    return {};
  const std::optional<TileRef> tile = findTile(map_.tilesets, gid);
  if (isTerrain_ && (!tile || !tile->exists))
    throw InputError(map_.file, layer.line,
                     fmt::format("layer {} uses the tile {}, which is in no tileset",
                                 inQuotes(layer.name), gid & ~kFlags));
  if (!tile || !(isTerrain_ || tile->info->glyph))
    return {};
  if (!tile->info->glyph && tile->info->collision.empty())
    return {Tile::block};
  auto shape = shapes_.find(gid);
  if (shape == shapes_.end())
    shape = shapes_.emplace(gid, nearestTile(*tile, 0, budget_)).first;
  return {shape->second, tile->info->glyph.has_value()};
}

void Canvas::layChunk(const Chunk& chunk, const Layer& layer) {
  const Area& area = chunk.area;
  Gid last = 0;
  Brush brush;
  auto gid = chunk.gids.begin();
  for (std::int64_t row = area.row; row < area.row + area.rows; ++row)
    for (std::int64_t column = area.column; column < area.column + area.columns; ++column, ++gid) {
      if (*gid != last)
        brush = brushFor(last = *gid, layer);
      put(brush, column, row);
    }
}

void Canvas::layObject(const Object& object) {
  if (object.tile && object.tile->info->glyph)
    return stamp({nearestTile(*object.tile, object.rotation, budget_), true},
                 snapped(boundsOf(object, map_.cellSize)));
  if (!isTerrain_ || startRank(object))
    return;
  for (const Outline& outline : outlinesOf(object, map_.cellSize)) {
    budget_.spend(4 * std::ssize(outline.points), object.line);
    layOutline(outline);
  }
}

void Canvas::layOutline(const Outline& outline) {
  guessedShapes_ = true;
  const Bounds bounds = boundsOf({outline});
  if (same(bounds.low.y, bounds.high.y)) {
    const double top = std::round(bounds.low.y);
    stamp({Tile::oneWay}, snapped({{bounds.low.x, top}, {bounds.high.x, top + 1}}));
  } else if (isUprightRectangle(outline) || same(bounds.low.x, bounds.high.x)) {
    stamp({Tile::block}, snapped(bounds));
  } else {
    if (!coverage_)
      coverage_.emplace(area_, budget_);
    coverage_->paint(outline);
  }
}

void Canvas::stamp(Brush brush, const Area& cells) {
  const Area inside = overlap(cells, area_);
  leftOut_ += inside.columns == 0 ? 1 : 0;
  budget_.spend(inside.columns * inside.rows);
  for (std::int64_t row = 0; row < inside.rows; ++row)
    for (std::int64_t column = 0; column < inside.columns; ++column)
      put(brush, inside.column + column, inside.row + row);
}

void Canvas::put(Brush brush, std::int64_t column, std::int64_t row) {
  if (brush.tile == Tile::air)
    return;
  if (brush.isOwn && !withOwnSolids_ && kindOf(brush.tile).role == Role::solid)
    return;
  column -= area_.column;
  row -= area_.row;
  if (column < 0 || column >= area_.columns || row < 0 || row >= area_.rows) {
    ++leftOut_;
    return;
  }
  guessedShapes_ |= !brush.isOwn;
  char& glyph = rows_[row][column];
  const auto old = static_cast<Tile>(glyph);
  const TileKind& kind = kindOf(old);
  if (brush.isOwn || old == Tile::air)
    glyph = static_cast<char>(brush.tile);
  else if (kind.role == Role::solid && (kind.material == kStone || kind.material == kPlank))
    glyph = static_cast<char>(merged(old, brush.tile));
}

} // namespace pcat::formats::tiled
