#include "ui/editor/viewport.hpp"

#include <utility>

namespace pcat::ui {
namespace {

/// The size of a tile at each step.
constexpr std::array kZooms{10.0, 13.0, 17.0, 22.0, 28.0, 40.0, 56.0, 80.0};

/// The bars along the edges of the screen cover about this much of it.
constexpr Point kCovered{200, 200};

Point inTiles(CellPos cell) { return {1.0 * cell.column, 1.0 * cell.row}; }

} // namespace

void Viewport::follow(const editor::Draft& draft) {
  level_ = draft.area();
  centre_ = centre_ + inTiles(draft.origin) - inTiles(std::exchange(origin_, draft.origin));
}

void Viewport::pan(Point by) { centreOn(centre_ + by / tileSize()); }

bool Viewport::canZoom(int direction) const {
  return zoom_ + direction >= 0 && zoom_ + direction < std::ssize(kZooms);
}

void Viewport::zoom(int direction, Point about) {
  if (!canZoom(direction))
    return;
  const Point offset = about - screen().centre();
  const Point held = centre_ + offset / tileSize();
  zoom_ += direction;
  centreOn(held - offset / tileSize());
}

void Viewport::show(CellPos cell) {
  const auto along = [&](int place, int length, double room) {
    const double half = std::min(room / tileSize(), 1.0 * length) / 2;
    return std::clamp(place + 0.5, half, length - half);
  };
  // The bar at the bottom is the taller, so the level sits a little high.
  centreOn({along(cell.column, level_.columns(), screen().width - kCovered.x),
            along(cell.row, level_.rows(), screen().height - kCovered.y) + 22 / tileSize()});
}

void Viewport::centreOn(Point tiles) {
  centre_ = {std::clamp(tiles.x, 0.0, 1.0 * level_.columns()),
             std::clamp(tiles.y, 0.0, 1.0 * level_.rows())};
}

int Viewport::tilePixels() const {
  return std::max(1, static_cast<int>(std::lround(kZooms[zoom_] * unitOf(window_))));
}

view::Projection Viewport::projection(CellPos origin) const {
  const Point corner =
      centre_ + inTiles(origin) - inTiles(origin_) - window_.rect().centre() / tilePixels();
  const auto fixed = [](double tiles) { return std::llround(tiles * kTile); };
  return {window_, tilePixels(), {fixed(corner.x), fixed(corner.y)}};
}

editor::Area Viewport::visibleCells() const {
  const view::CellRange cells = projection(origin_).visibleCells(0);
  return {level_.nearest(cells.first), level_.nearest(cells.last)};
}

CellPos Viewport::cellAt(Point point) const {
  return cellPosOf(projection(origin_).toWorld(point * unitOf(window_)));
}

Point Viewport::pointOf(Vec place) const {
  return projection(origin_).toScreen(place) / unitOf(window_);
}

Rect Viewport::rectOf(const editor::Area& area) const {
  const Point corner = pointOf(area.box().corner());
  return {corner.x, corner.y, area.columns() * tileSize(), area.rows() * tileSize()};
}

} // namespace pcat::ui
