#include "editor/draft/draft.hpp"

#include "formats/level/level_props.hpp"

namespace pcat::editor {
namespace {

/// A door or a lift keeps its settings for as long as any of it is left.
void handOnDetails(Draft& draft, CellPos from) {
  auto leaving = draft.details.extract(from);
  if (!leaving)
    return;
  for (const CellPos step : joinsOf(draft.tile(from)))
    if (draft.tile(from + step) == draft.tile(from))
      return draft.details[from + step].settings.merge(leaving.mapped().settings);
}

/// What a tile on the edge goes on as beyond it.
char extensionOf(Tile tile) {
  const bool sloped = kindOf(tile).floor != 0 || kindOf(tile).ceiling != 0;
  return static_cast<char>(sloped ? Tile::block : isGround(tile) ? tile : Tile::air);
}

} // namespace

void Draft::put(Layer layer, CellPos cell, char glyph) {
  Grid& cells = grid(layer);
  if (!area().contains(cell) || cells.at(cell) == glyph)
    return;
  if (layer == Layer::tiles) {
    if (tile(cell) == Tile::start)
      return;
    if (tile(cell) != Tile::air)
      handOnDetails(*this, cell);
    if (static_cast<Tile>(glyph) == Tile::start)
      for (const CellPos cat : find(Tile::start))
        cells.set(cat, kBlank);
  }
  cells.set(cell, glyph);
}

Details Draft::detailsAt(CellPos cell) const {
  const auto found = details.find(cell);
  return found == details.end() ? Details{} : found->second;
}

void Draft::setDetails(CellPos cell, Details given) {
  if (given == Details{})
    details.erase(cell);
  else
    details[cell] = std::move(given);
}

void Draft::add(Scenery added) {
  if (area().contains(added.area.first) && scenery.size() < formats::kMaxProps)
    scenery.push_back(std::move(added));
}

std::optional<std::size_t> Draft::sceneryAt(CellPos cell) const {
  for (std::size_t index = scenery.size(); index-- > 0;)
    if (scenery[index].area.contains(cell))
      return index;
  return std::nullopt;
}

std::vector<CellPos> joinsOf(Tile tile) {
  if (tile == Tile::door)
    return {kRight, kDown, kLeft, kUp};
  if (tile == Tile::lift || tile == Tile::oneWayLift)
    return {kRight, kLeft};
  return {};
}

bool isAllowedSize(const Area& area) {
  return std::min(area.columns(), area.rows()) >= 1 &&
         std::max(area.columns(), area.rows()) <= kMaxSide &&
         area.columns() * area.rows() <= kMaxCells;
}

Draft resized(const Draft& draft, const Area& area) {
  const Area old = draft.area();
  Draft result{.header = draft.header, .origin = draft.origin - area.first};
  for (const Layer layer : kLayers) {
    const Grid& grid = draft.grid(layer);
    const auto glyphAt = [&](CellPos cell) {
      const CellPos nearest = old.nearest(cell);
      const bool newTile = layer == Layer::tiles && nearest != cell;
      return newTile ? extensionOf(draft.tile(nearest)) : grid.at(nearest);
    };
    result.grid(layer) =
        grid.blank() ? Grid{area.columns(), area.rows()} : Grid::made(area, glyphAt);
  }
  for (const auto& [cell, details] : draft.details)
    if (area.contains(cell))
      result.details[cell - area.first] = details;
  for (const Scenery& each : draft.scenery)
    result.add({each.name, each.area.moved(CellPos{} - area.first), each.flipped});
  for (const CellPos cat : draft.find(Tile::start))
    if (!area.contains(cat))
      result.put(area.nearest(cat) - area.first, Tile::start);
  return result;
}

} // namespace pcat::editor
