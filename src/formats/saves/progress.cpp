#include "formats/saves/progress.hpp"

#include <algorithm>

namespace pcat::formats {
namespace {

bool inReadingOrder(CellPos a, CellPos b) {
  return std::pair(a.row, a.column) < std::pair(b.row, b.column);
}

} // namespace

void LevelProgress::addFish(CellPos place) {
  if (!hasFish(place))
    fish.insert(std::lower_bound(fish.begin(), fish.end(), place, inReadingOrder), place);
}

bool LevelProgress::hasFish(CellPos place) const {
  return std::binary_search(fish.begin(), fish.end(), place, inReadingOrder);
}

bool LevelProgress::addTime(std::uint64_t key, Tick time) {
  if (const auto best = bestTime(key); best && *best <= time)
    return false;
  bestTimes[key] = time;
  return true;
}

std::optional<Tick> LevelProgress::bestTime(std::uint64_t key) const {
  const auto found = bestTimes.find(key);
  return found == bestTimes.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Tick> LevelProgress::bestTimeExcept(std::optional<std::uint64_t> key) const {
  std::optional<Tick> best;
  for (const auto& [otherKey, time] : bestTimes)
    if (otherKey != key)
      best = std::min(time, best.value_or(time));
  return best;
}

void LevelProgress::merge(const LevelProgress& other) {
  finished = finished || other.finished;
  skipped = skipped || other.skipped;
  for (const CellPos place : other.fish)
    addFish(place);
  for (const auto& [key, time] : other.bestTimes)
    addTime(key, time);
  deaths = std::max(deaths, other.deaths);
  deathless = deathless || other.deathless;
  open = open || other.open;
  fishCount = std::max(fishCount, other.fishCount);
  medal = std::max(medal, other.medal);
}

const LevelProgress& Progress::of(const std::string& id) const {
  static const LevelProgress kUnplayed;
  const auto found = levels.find(id);
  return found == levels.end() ? kUnplayed : found->second;
}

void Progress::addSplits(std::uint64_t key, const std::vector<Tick>& splits) {
  if (splits.empty())
    return;
  if (std::vector<Tick>& best = bestSplits[key]; best.empty() || splits.back() < best.back())
    best = splits;
}

void Progress::merge(const Progress& later) {
  for (const auto& [id, earned] : later.levels)
    levels[id].merge(earned);
  if (!later.lastLevel.empty())
    lastLevel = later.lastLevel;
  endlessBest = std::max(endlessBest, later.endlessBest);
  for (const auto& [key, splits] : later.bestSplits)
    addSplits(key, splits);
}

} // namespace pcat::formats
