#include "sim/level_objects.hpp"

#include "sim/mechanic.hpp"

#include <tuple>

namespace pcat {

void LevelObjects::addActor(CellPos cell, Actor actor) {
  PCAT_ASSERT(actor.rules != nullptr && actor.range.joined(actor.home) == actor.range);
  if (actors.size() == kMaxActors)
    throw LevelError(cell, "a level holds at most 100,000 lifts and creatures");
  actors.push_back(std::move(actor));
}

int LevelObjects::addState(CellPos cell, const ObjectState& state) {
  if (states.size() == kMaxObjectStates)
    throw LevelError(cell, "a level holds at most 10,000 dogs, moths and names of doors");
  states.push_back(state);
  return static_cast<int>(states.size()) - 1;
}

void LevelObjects::setItem(const LevelMap& map, CellPos cell, int number) {
  items.resize(static_cast<std::size_t>(map.columns()) * map.rows(), -1);
  items[map.indexOf(cell)] = number;
}

LevelObjects spawnObjects(const LevelMap& map) {
  LevelObjects objects{.things = {map.columns(), map.rows()}};
  // Solids go first, so that a switch finds its doors.
  for (const bool solids : {true, false}) {
    forEachCell(map, map.bounds(), [&](CellPos at, const Cell& cell) {
      const Role role = kindOf(cell.tile).role;
      if (cell.tile == Tile::air || (role == Role::solid) != solids)
        return;
      if (role == Role::solid)
        objects.materials |= cell.material;
      if (role == Role::thing)
        objects.things.add(at);
      if (const auto spawn = mechanicOf(cell.tile).spawn)
        spawn(map, at, objects);
    });
  }

  int next = 0;
  for (const std::vector<CellPos>* cells : {&objects.fish, &objects.drops})
    for (const CellPos cell : *cells)
      objects.setItem(map, cell, next++);
  std::sort(objects.signs.begin(), objects.signs.end(), [](CellPos a, CellPos b) {
    return std::tie(a.column, a.row) < std::tie(b.column, b.row);
  });
  return objects;
}

} // namespace pcat
