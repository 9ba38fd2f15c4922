#include "formats/saves/earnings.hpp"

#include "formats/history/first_levels.hpp"
#include "formats/history/record_key.hpp"
#include "formats/source/level_source.hpp"

namespace pcat::formats {
namespace {

template <typename Levels>
std::vector<std::string> idsOf(const Levels& levels) {
  std::vector<std::string> ids;
  ids.reserve(levels.size());
  for (const auto& level : levels)
    ids.push_back(level.id);
  return ids;
}

void creditMedal(LevelProgress& earned, const Level& level, std::optional<Tick> time) {
  if (time)
    earned.medal = std::max(earned.medal, medalFor(*time, level.info().par));
}

/// Building a level takes a moment, and is needless for one in which nothing was earned.
bool hasFishOrTime(const LevelProgress& earned) {
  return !earned.fish.empty() || !earned.bestTimes.empty();
}

void markOpenLevels(std::span<const std::string> ids, Progress& progress) {
  for (int index = 0; index < std::ssize(ids); ++index)
    if (isOpen(ids, index, progress))
      progress.levels[ids[index]].open = true;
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

bool isOpen(std::span<const std::string> ids, int index, const Progress& progress) {
  if (index == 0 || ids[index] == progress.lastLevel || progress.of(ids[index]) != LevelProgress{})
    return true;
  return progress.of(ids[index - 1]).passed();
}

const std::vector<std::string>& campaignIds() {
  static const std::vector<std::string> ids = idsOf(builtInLevels());
  return ids;
}

void creditCampaign(Progress& progress) {
  markOpenLevels(campaignIds(), progress);
  for (const std::string& id : campaignIds())
    if (hasFishOrTime(progress.of(id)))
      credit(progress.levels[id], buildLevel(loadLevelText(id)));
}

void creditFirstCampaign(Progress& progress) {
  markOpenLevels(idsOf(firstLevels()), progress);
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
