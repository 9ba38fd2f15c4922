#include "editor/tools/clip.hpp"

namespace pcat::editor {
namespace {

bool holds(const Selection& selection, const Scenery& scenery) {
  return selection.sceneryAlone ? scenery.area == selection.area
                                : selection.area.contains(scenery.area);
}

Tile mirrorOf(Tile tile) {
  constexpr std::pair<Tile, Tile> kPairs[] = {
      {Tile::slopeUp, Tile::slopeDown},           {Tile::gentleUpLow, Tile::gentleDownLow},
      {Tile::gentleUpHigh, Tile::gentleDownHigh}, {Tile::ceilingLeft, Tile::ceilingRight},
      {Tile::spikesLeft, Tile::spikesRight},      {Tile::fanLeft, Tile::fanRight},
      {Tile::beltLeft, Tile::beltRight}};
  for (const auto& [one, other] : kPairs)
    if (tile == one || tile == other)
      return tile == one ? other : one;
  return tile;
}

Details mirrorOf(const Details& details) {
  Details result{.words = details.words};
  for (const auto& [name, value] : details.settings) {
    if (name == "left" || name == "right")
      result.settings[name == "left" ? "right" : "left"] = value;
    else if (name == "across")
      result.settings[name] = value.starts_with('-') ? value.substr(1) : '-' + value;
    else
      result.settings[name] = value;
  }
  return result;
}

} // namespace

Draft copyOf(const Draft& draft, const Selection& selection) {
  const Area& area = selection.area;
  Draft clip;
  for (const Layer layer : kLayers)
    clip.grid(layer) = Grid::made(area, [&](CellPos cell) {
      return selection.sceneryAlone ? kBlank : draft.grid(layer).at(cell);
    });
  for (const auto& [cell, details] : draft.details)
    if (area.contains(cell) && !selection.sceneryAlone)
      clip.details[cell - area.first] = details;
  for (const Scenery& each : draft.scenery)
    if (holds(selection, each))
      clip.scenery.push_back({each.name, each.area.moved(CellPos{} - area.first), each.flipped});
  return clip;
}

void clear(Draft& draft, const Selection& selection) {
  std::erase_if(draft.scenery, [&](const Scenery& each) { return holds(selection, each); });
  if (!selection.sceneryAlone)
    for (const Layer layer : kLayers)
      selection.area.forEachCell([&](CellPos cell) { draft.put(layer, cell, kBlank); });
}

void paste(Draft& draft, const Draft& clip, CellPos corner) {
  // The cat moves first, so that its old cell can be painted over.
  for (const CellPos cat : clip.find(Tile::start))
    draft.put(cat + corner, Tile::start);
  for (const Layer layer : kLayers)
    clip.area().forEachCell([&](CellPos cell) {
      if (const char glyph = clip.grid(layer).at(cell); glyph != kBlank)
        draft.put(layer, cell + corner, glyph);
    });
  for (const auto& [cell, details] : clip.details)
    if (draft.tile(cell + corner) == clip.tile(cell))
      draft.setDetails(cell + corner, details);
  for (const Scenery& each : clip.scenery)
    draft.add({each.name, each.area.moved(corner), each.flipped});
}

Draft mirrored(const Draft& clip) {
  const Area area = clip.area();
  const auto across = [&](CellPos cell) {
    return CellPos{area.last.column - cell.column, cell.row};
  };
  Draft result;
  for (const Layer layer : kLayers)
    result.grid(layer) = Grid::made(area, [&](CellPos cell) {
      return layer == Layer::tiles ? static_cast<char>(mirrorOf(clip.tile(across(cell))))
                                   : clip.grid(layer).at(across(cell));
    });
  for (const auto& [cell, details] : clip.details)
    result.details[across(cell)] = mirrorOf(details);
  for (const Scenery& each : clip.scenery)
    result.scenery.push_back(
        {each.name, Area::between(across(each.area.first), across(each.area.last)), !each.flipped});
  return result;
}

} // namespace pcat::editor
