#include "formats/saves/earnings.hpp"

#include "formats/history/first_levels.hpp"
#include "formats/history/record_key.hpp"

namespace pcat::formats {
namespace {

constexpr int kFishForEachNightLevel = 6;

void creditMedal(LevelProgress& earned, const Level& level, std::optional<Tick> time) {
  if (time)
    earned.medal = std::max(earned.medal, medalFor(*time, level.info().par));
}

/// Building a level takes a moment, and is needless for one in which nothing was earned.
bool hasFishOrTime(const LevelProgress& earned) {
  return !earned.fish.empty() || !earned.bestTimes.empty();
}

void markOpenLevels(const Pack& pack, Progress& progress) {
  for (int index = 0; index < pack.size(); ++index)
    if (isOpen(pack, index, progress))
      progress.levels[pack.levels[index].id].open = true;
}

} // namespace

void creditFish(LevelProgress& earned, const Level& level) {
  const auto caught = static_cast<int>(std::min(earned.fish.size(), level.fish().size()));
  earned.fishCount = std::max(earned.fishCount, caught);
}

void credit(LevelProgress& earned, const Level& level) {
  creditFish(earned, level);
  creditMedal(earned, level, earned.bestTime(recordKey(level)));
}

int fishCaughtIn(const Pack& pack, Theme world, const Progress& progress) {
  int caught = 0;
  for (const PackLevel& level : pack.levels)
    if (level.theme == world)
      caught += progress.of(level.id).fishCount;
  return caught;
}

int fishToOpen(const Pack& pack, int index) {
  int wanted = kFishForEachNightLevel;
  int available = 0;
  for (int other = 0; other < pack.size(); ++other) {
    const PackLevel& level = pack.levels[other];
    if (level.theme != pack.levels[index].theme || (level.night && other >= index))
      continue;
    available += level.fish;
    wanted += level.night ? kFishForEachNightLevel : 0;
  }
  return std::min(wanted, available);
}

bool isOpen(const Pack& pack, int index, const Progress& progress) {
  const PackLevel& level = pack.levels[index];
  if (level.id == progress.lastLevel || progress.of(level.id) != LevelProgress{})
    return true;
  if (level.night)
    return fishCaughtIn(pack, level.theme, progress) >= fishToOpen(pack, index);
  int before = index - 1;
  while (before >= 0 && pack.levels[before].night)
    --before;
  return before < 0 || progress.of(pack.levels[before].id).passed();
}

void creditCampaign(Progress& progress) {
  for (const PackLevel& level : campaign()->levels)
    if (hasFishOrTime(progress.of(level.id)))
      credit(progress.levels[level.id], buildLevel(*level.text));
  markOpenLevels(*campaign(), progress);
}

void creditFirstCampaign(Progress& progress) {
  Pack firstCampaign;
  for (const FirstLevel& first : firstLevels())
    firstCampaign.levels.push_back({.id = first.id});
  markOpenLevels(firstCampaign, progress);
  for (const FirstLevel& first : firstLevels()) {
    if (!hasFishOrTime(progress.of(first.id)))
      continue;
    const Level level = first.build();
    LevelProgress& earned = progress.levels[first.id];
    creditFish(earned, level);
    // A time under any key counts: one from a build with another gravity had its medal there.
    creditMedal(earned, level, earned.bestTimeExcept(std::nullopt));
  }
}

} // namespace pcat::formats
