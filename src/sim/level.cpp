#include "sim/level.hpp"

#include "sim/hasher.hpp"

namespace pcat {
namespace {

/// The cat's own size, its fastest move up a slope, and a lift's shove.
constexpr Fixed kTickReach = 6 * kTile;

bool isAnyActor(const Actor&) { return true; }
bool isLift(const Actor& actor) { return actor.isLift(); }
bool needsUpdates(const Actor& actor) { return actor.rules->update != nullptr; }

} // namespace

Level::Level(const std::vector<std::string>& rows, LevelInfo info, const Layers& layers)
    : LevelMap(rows, layers), info_(std::move(info)), objects_(spawnObjects(*this)),
      actorIndex_(actors(), bounds(), kTickReach, isAnyActor),
      liftIndex_(actors(), bounds(), kTickReach, isLift),
      awakeIndex_(actors(), bounds(), kAwakeDistance + kTile, needsUpdates) {
  if (signs().size() > info_.hints.size())
    throw LevelError(signs()[info_.hints.size()],
                     "this sign '?' has nothing to say: add a 'hint:' line for each sign");
}

TuningSheet Level::ownTuning() const {
  TuningSheet sheet;
  sheet.set(info_.tuning);
  return sheet;
}

// Saves and replays hold these hashes, so a layer that a level does not use must add nothing.
std::uint64_t Level::hash() const {
  Hasher hasher;
  hasher.add(columns(), rows(), info_.form, info_.endlessSeed.has_value(),
             info_.endlessSeed.value_or(0));
  forEachCell(*this, bounds(), [&](CellPos, const Cell& each) { hasher.add(each.tile); });
  if (hasZones())
    forEachCell(*this, bounds(), [&](CellPos at, const Cell&) { hasher.add(zone(at)); });
  for (const SettingValue& each : settings())
    hasher.add(each.cell, each.setting->name, toFixed(each.number, each.setting->unit),
               std::string_view{each.word});

  std::map<std::string_view, Fixed> own;
  for (const Override& each : info_.tuning)
    own[each.constant->name] = toFixed(each.value, each.constant->unit);
  for (const auto& [name, value] : own)
    hasher.add(name, value);
  return hasher.value();
}

} // namespace pcat
