#include "game/progress/campaign.hpp"

#include "formats/history/record_key.hpp"
#include "formats/saves/earnings.hpp"
#include "formats/saves/own_levels.hpp"

namespace pcat::game {

int levelToContinue(Campaign campaign, const formats::Progress& progress) {
  const auto count = static_cast<int>(campaign.size());
  for (int index = 0; index < count; ++index)
    if (campaign[index].id == progress.lastLevel)
      return index;
  int index = 0;
  while (index + 1 < count && progress.of(campaign[index].id).passed())
    ++index;
  return index;
}

LevelRecord recordOf(const Course& course, const formats::Progress& progress) {
  const std::uint64_t key = formats::recordKey(*course.level);
  formats::LevelProgress earned = progress.of(course.id);
  for (const std::string& id : formats::formerIdsOf(course.id, key, progress))
    earned.merge(progress.of(id));
  formats::credit(earned, *course.level);

  return {.course = course,
          .open = course.kind != Course::Kind::campaign ||
                  formats::isOpen(formats::campaignIds(), course.index, progress),
          .finished = earned.finished,
          .skipped = earned.skipped,
          .caught = earned.fishCount,
          .fish = std::max(earned.fishCount, static_cast<int>(course.level->fish().size())),
          .best = earned.bestTime(key),
          .earlier = earned.bestTimeExcept(key),
          .medal = earned.medal};
}

std::vector<LevelRecord> levelRecords(const formats::Progress& progress) {
  std::vector<LevelRecord> records;
  records.reserve(formats::builtInLevels().size());
  for (int index = 0; index < std::ssize(formats::builtInLevels()); ++index)
    records.push_back(recordOf(campaignCourse(index), progress));
  return records;
}

Tally tallyOf(std::span<const LevelRecord> records) {
  Tally tally;
  for (const LevelRecord& record : records) {
    ++tally.levels;
    tally.open += record.open;
    tally.finished += record.finished;
    tally.fish += record.fish;
    tally.caught += record.caught;
    tally.golds += record.medal == Medal::gold;
  }
  return tally;
}

} // namespace pcat::game
