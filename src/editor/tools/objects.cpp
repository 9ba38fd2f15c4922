#include "editor/tools/objects.hpp"

#include "editor/draft/header.hpp"
#include "formats/text.hpp"
#include "sim/mechanic.hpp"

#include <set>
#include <utility>

namespace pcat::editor {
namespace {

bool opensDoors(Tile tile) {
  return std::ranges::count(mechanicOf(tile).settings, "opens", &Setting::name) > 0;
}

bool followsTrack(Tile tile) {
  return tile == Tile::lift || tile == Tile::oneWayLift || tile == Tile::crow;
}

std::string unusedDoorName(const Draft& draft) {
  std::set<std::string> taken;
  for (const auto& [cell, details] : draft.details)
    for (const auto& [name, value] : details.settings)
      taken.insert(value);
  for (int number = 1;; ++number)
    if (std::string name = "door" + std::to_string(number); !taken.contains(name))
      return name;
}

/// A door with no name joins those that the switch opens already.
void linkSwitch(Draft& draft, CellPos button, CellPos door) {
  if (draft.tile(door) != Tile::door)
    return setSetting(draft, button, "opens", "");
  std::string name = settingOf(draft, door, "name");
  if (name.empty())
    name = settingOf(draft, button, "opens");
  if (name.empty())
    name = unusedDoorName(draft);
  setSetting(draft, door, "name", name);
  setSetting(draft, button, "opens", name);
}

void layTrack(Draft& draft, CellPos from, CellPos to) {
  const std::vector<CellPos> cells = cellsOfObject(draft, from);
  for (const CellPos cell : cells)
    for (const CellPos step : {kLeft, kRight, kUp, kDown})
      for (CellPos next = cell + step; draft.tile(next) == Tile::track; next = next + step)
        draft.put(next, Tile::air);

  const Area body{cells.front(), cells.back()};
  CellPos cell = body.nearest(to);
  const CellPos way = to - cell;
  const bool across = std::abs(way.column) > std::abs(way.row);
  const CellPos step = across ? (way.column < 0 ? kLeft : kRight) : (way.row < 0 ? kUp : kDown);
  for (int left = std::abs(across ? way.column : way.row); left > 0; --left) {
    cell = cell + step;
    if (draft.tile(cell) != Tile::air)
      break;
    draft.put(cell, Tile::track);
  }
}

} // namespace

std::vector<CellPos> cellsOfObject(const Draft& draft, CellPos cell) {
  const Tile tile = draft.tile(cell);
  const std::vector<CellPos> steps = joinsOf(tile);
  std::set<CellPos, InReadingOrder> found{cell};
  for (std::vector<CellPos> open{cell}; !open.empty();) {
    const CellPos from = open.back();
    open.pop_back();
    for (const CellPos step : steps)
      if (draft.tile(from + step) == tile && found.insert(from + step).second)
        open.push_back(from + step);
  }
  return {found.begin(), found.end()};
}

bool hasChoices(Tile tile) { return tile == Tile::sign || !mechanicOf(tile).settings.empty(); }

std::string settingOf(const Draft& draft, CellPos cell, std::string_view name) {
  std::string value;
  for (const CellPos part : cellsOfObject(draft, cell))
    for (const auto& [key, given] : draft.detailsAt(part).settings)
      if (key == name)
        value = given;
  return value;
}

void setSetting(Draft& draft, CellPos cell, std::string_view name, std::string_view value) {
  std::string word = formats::lowercase(formats::printable(tidied(value)));
  std::ranges::replace_if(
      word, [](char letter) { return std::string_view{" ,;="}.find(letter) != std::string::npos; },
      '-');
  for (const CellPos part : cellsOfObject(draft, cell)) {
    Details details = draft.detailsAt(part);
    details.settings.erase(std::string(name));
    if (!word.empty())
      details.settings.emplace(name, std::exchange(word, ""));
    draft.setDetails(part, std::move(details));
  }
}

bool canLink(Tile tile) { return opensDoors(tile) || followsTrack(tile); }

void link(Draft& draft, CellPos from, CellPos to) {
  if (opensDoors(draft.tile(from)))
    linkSwitch(draft, from, to);
  else if (followsTrack(draft.tile(from)))
    layTrack(draft, from, to);
}

} // namespace pcat::editor
