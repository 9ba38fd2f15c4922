#include "sim/objects/switch.hpp"

#include "sim/level_time.hpp"
#include "sim/mechanic.hpp"
#include "sim/step_context.hpp"

namespace pcat {
namespace {

constexpr Setting kDoorName{"name", "", 0, 0,
                            "What switches call it and the doors that it touches."};
constexpr Setting kOpens{"opens", "", 0, 0,
                         "The name of its doors. Left out, it opens those with none."};
constexpr Setting kOpenTime{"time", "s", 0.1, 600, "How long they stay open. Left out, for good."};

constexpr Setting kDoorSettings[] = {kDoorName};
constexpr Setting kSwitchSettings[] = {kOpens, kOpenTime};

int doorStateNamed(std::string_view name, CellPos cell, LevelObjects& objects) {
  const auto [entry, isNew] = objects.statesByName.try_emplace(std::string(name));
  if (isNew)
    entry->second = objects.addState(cell, Door{});
  return entry->second;
}

/// Door cells that touch are one door, which its first cell spawns. Any of them may hold its name.
void spawnDoor(const LevelMap& map, CellPos first, LevelObjects& objects) {
  if (objects.item(map, first) >= 0)
    return;
  std::string_view name;
  std::vector<CellPos> cells{first};
  objects.setItem(map, first, 0); // Marks it as found. The real number is set below.
  for (std::size_t next = 0; next < cells.size(); ++next) {
    const CellPos cell = cells[next];
    const std::string_view given = map.word(cell, kDoorName);
    if (!given.empty() && !name.empty() && given != name)
      throw LevelError(cell, "this door has two names: keep one, or draw two doors apart");
    name = given.empty() ? name : given;
    for (const CellPos step : {CellPos{-1, 0}, CellPos{1, 0}, CellPos{0, -1}, CellPos{0, 1}}) {
      if (map.tile(cell + step) == Tile::door && objects.item(map, cell + step) < 0) {
        cells.push_back(cell + step);
        objects.setItem(map, cell + step, 0);
      }
    }
  }
  const int state = doorStateNamed(name, first, objects);
  for (const CellPos cell : cells)
    objects.setItem(map, cell, state);
}

void spawnSwitch(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  const std::string name{map.word(cell, kOpens)};
  if (!name.empty() && !objects.statesByName.contains(name))
    throw LevelError(cell, "this switch opens '" + name + "', but no door has that name");
  objects.setItem(map, cell, doorStateNamed(name, cell, objects));
}

bool isDoorOpen(const Surroundings& around, CellPos cell) {
  return around.world.state<Door>(around.level.itemAt(cell)).isOpenAt(around.now);
}

void openDoors(const StepContext& context, int state, Tick until) {
  context.changeWorld([&](World& world) {
    Door& door = world.state<Door>(state);
    door.openUntil = std::max(door.openUntil, until);
  });
}

/// The time of a timed door runs from when the cat leaves its switch.
void pressSwitch(StepContext& context, const Touch& touch) {
  const int state = context.level.itemAt(touch.cell);
  const Door before = context.world.state<Door>(state);
  if (before.openUntil == Door::kForever)
    return;
  std::optional<Fixed> time = switchTime(context.level, touch.cell);
  if (time)
    time = levelTicks(*time, context.tuning);
  openDoors(context, state, time ? context.now() + static_cast<Tick>(*time) : Door::kForever);
  context.changeWorld([&](World& world) {
    world.state<Door>(state).duration = static_cast<Tick>(time.value_or(0));
    world.timedDoor = time ? state : world.timedDoor;
  });
  if (touch.fresh || !before.isOpenAt(context.now()))
    context.emit(EventKind::switchPress, touch.cell.box(), state);
  if (context.cat.grounded && context.footing().materials == 0)
    context.cat.grounded = false; // It stood on the door.
}

} // namespace

extern const Mechanic kSwitchedDoor{
    .spawn = spawnDoor, .isOpen = isDoorOpen, .settings = kDoorSettings};
extern const Mechanic kSwitch{
    .spawn = spawnSwitch, .touch = pressSwitch, .settings = kSwitchSettings};

std::optional<Fixed> switchTime(const LevelMap& map, CellPos cell) {
  return map.number(cell, kOpenTime);
}

void updateDoors(StepContext& context) {
  if (!context.level.has(kDoor))
    return;
  forEachCell(context.level, context.boxInLevel(), [&](CellPos at, const Cell& cell) {
    if (cell.tile == Tile::door)
      openDoors(context, context.level.itemAt(at), context.now());
  });

  const int timed = context.world.timedDoor;
  if (timed < 0)
    return;
  const Door& door = context.world.state<Door>(timed);
  const Tick left = door.openUntil - context.now();
  if (left == -1)
    context.emit(EventKind::doorShut, timed);
  else if (left > 0 && door.openUntil != Door::kForever && left % (kTicksPerSecond / 2) == 0)
    context.emit(EventKind::doorTick, left);
}

} // namespace pcat
