#include "formats/tiled/grid.hpp"

#include "formats/tiled/nearest.hpp"
#include "formats/tiled/start.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace pcat::formats::tiled {
namespace {

/// The glyph of air, of no zone and of the plain look.
constexpr char kBlank = '.';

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

/// Adds another game's ground to a cell. It joins any plain ground there, and gives way to all
/// else.
void addShape(char& glyph, Tile shape) {
  const TileKind& old = kindOf(static_cast<Tile>(glyph));
  const bool isPlainGround = old.role == Role::solid && old.direction == Direction::none &&
                             (old.material == kStone || old.material == kPlank);
  if (old.tile == Tile::air || isPlainGround)
    glyph = static_cast<char>(merged(old.tile, shape));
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

Grid::Grid(const Map& map, const Area& area)
    : map_(map), start_(findStart(map)), area_(area), budget_(map.file),
      rows_(area.rows, std::string(area.columns, kBlank)) {}

void Grid::lay(const Layer& layer, bool isTerrain, bool withOwnSolids) {
  report_.layers.push_back({&layer, isTerrain});
  withOwnSolids_ = withOwnSolids;
  brushes_.clear();
  for (const Chunk& chunk : layer.chunks)
    layChunk(chunk);
  for (const Object& object : layer.objects)
    layObject(object);
}

void Grid::moveInto(LevelText& level) {
  if (coverage_)
    for (std::int64_t row = 0; row < area_.rows; ++row)
      for (std::int64_t column = 0; column < area_.columns; ++column)
        addShape(rows_[row][column], nearestShape(coverage_->mask(column, row)));
  level.rows = std::move(rows_);
  level.zones = std::move(zones_);
  level.looks = std::move(looks_);
  readSettings(objects_, level);
}

Grid::Brush Grid::brushFor(Gid gid) {
  if ((gid & ~kFlags) == 0)
    return {};
  if (const auto known = brushes_.find(gid); known != brushes_.end())
    return known->second;

  const std::optional<TileRef> tile = findTile(map_.tilesets, gid);
  if (use().isTerrain && (!tile || !tile->exists))
    throw InputError(map_.file, use().layer->line,
                     fmt::format("layer {} uses the tile {}, which is in no tileset",
                                 inQuotes(use().layer->name), gid & ~kFlags));
  Brush brush;
  if (tile && tile->info->isOwn())
    brush = ownBrush(*tile, 0);
  else if (use().isTerrain)
    brush = guessedBrush(*tile);
  use().someUnused |= !brush.isOwn && brush.tile == Tile::air;

  constexpr std::size_t kMostBrushes = 1 << 16; // Every cell could have a number of its own.
  if (brushes_.size() < kMostBrushes)
    brushes_.emplace(gid, brush);
  return brush;
}

Grid::Brush Grid::ownBrush(const TileRef& tile, double degrees) {
  const TileInfo& info = *tile.info;
  Brush brush{info.tile ? nearestTile(tile, degrees, budget_) : Tile::air, true,
              info.zone.value_or(Zone::none), info.look.value_or(Look::plain)};
  if (!withOwnSolids_ && kindOf(brush.tile).role == Role::solid) {
    use().someUnused = true;
    brush.tile = Tile::air;
  }
  return brush;
}

Grid::Brush Grid::guessedBrush(const TileRef& tile) {
  const TileInfo& info = *tile.info;
  budget_.spend(sizeOf(info.properties));
  switch (std::max(solidityOf(info), use().layer->solidity)) {
  case Solidity::air:
    return {Tile::air};
  case Solidity::oneWay:
    return {Tile::oneWay};
  case Solidity::solid:
    break;
  }
  report_.squaredSlopes |= info.collision.empty() && isCalledSlope(info.type, info.properties);
  return {nearestTile(tile, 0, budget_)};
}

void Grid::layChunk(const Chunk& chunk) {
  const Area& area = chunk.area;
  Gid last = 0;
  Brush brush;
  auto gid = chunk.gids.begin();
  for (std::int64_t row = area.row; row < area.row + area.rows; ++row)
    for (std::int64_t column = area.column; column < area.column + area.columns; ++column, ++gid) {
      if (*gid != last) {
        last = *gid;
        brush = brushFor(last);
      }
      put(brush, column, row);
    }
}

void Grid::layObject(const Object& object) {
  if (object.tile && object.tile->info->isOwn())
    return layOwnObject(object);

  const Solidity solidity = std::max(solidityOf(object), use().layer->solidity);
  const bool isGround = use().isTerrain && solidity != Solidity::air && !startRank(object);
  const Outlines outlines = isGround ? outlinesOf(object, map_.cellSize) : Outlines{};
  if (outlines.empty() && &object != start_)
    use().someUnused = true;
  else
    use().someUsed = true;
  for (const Outline& outline : outlines) {
    budget_.spend(4 * std::ssize(outline.points), object.line);
    layOutline(outline, solidity);
  }
}

void Grid::layOwnObject(const Object& object) {
  const Brush brush = ownBrush(*object.tile, object.rotation);
  const Area cells = snapped(boundsOf(object, map_.cellSize));
  stamp(brush, cells);
  if (const Area inside = overlap(cells, area_); inside.columns > 0)
    objects_.push_back(
        {&object,
         brush.tile,
         {inside.column - area_.column, inside.row - area_.row, inside.columns, inside.rows}});
}

void Grid::layOutline(const Outline& outline, Solidity solidity) {
  report_.guessedShapes = true;
  const Bounds bounds = boundsOf({outline});
  if (solidity == Solidity::oneWay || same(bounds.low.y, bounds.high.y)) {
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

void Grid::stamp(Brush brush, const Area& cells) {
  const Area inside = overlap(cells, area_);
  report_.outside += inside.columns == 0 ? 1 : 0;
  budget_.spend(inside.columns * inside.rows);
  for (std::int64_t row = 0; row < inside.rows; ++row)
    for (std::int64_t column = 0; column < inside.columns; ++column)
      put(brush, inside.column + column, inside.row + row);
}

void Grid::put(Brush brush, std::int64_t column, std::int64_t row) {
  if (brush.isBlank())
    return;
  use().someUsed = true;
  column -= area_.column;
  row -= area_.row;
  if (column < 0 || column >= area_.columns || row < 0 || row >= area_.rows) {
    ++report_.outside;
    return;
  }
  if (!brush.isOwn) {
    report_.guessedShapes = true;
    return addShape(rows_[row][column], brush.tile);
  }
  cover(rows_, column, row, static_cast<char>(brush.tile));
  cover(zones_, column, row, static_cast<char>(brush.zone));
  cover(looks_, column, row, static_cast<char>(brush.look));
}

void Grid::cover(Rows& rows, std::int64_t column, std::int64_t row, char glyph) {
  if (glyph == kBlank)
    return;
  if (rows.empty())
    rows.assign(area_.rows, std::string(area_.columns, kBlank));
  char& cell = rows[row][column];
  report_.covered += cell != kBlank && cell != glyph ? 1 : 0;
  cell = glyph;
}

} // namespace pcat::formats::tiled
