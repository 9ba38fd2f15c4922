#include "pcat/game/campaign.hpp"

#include "pcat/game/referee.hpp"

namespace pcat::game {

int openLevels(Campaign campaign, const formats::Progress& progress) {
  const auto count = static_cast<int>(campaign.size());
  int open = 1;
  for (int index = 0; index < count; ++index) {
    const formats::LevelProgress& level = progress.of(campaign[index].id);
    if (level.finished || level.skipped)
      open = index + 2;
  }
  return std::min(open, count);
}

int levelToContinue(Campaign campaign, const formats::Progress& progress) {
  const int open = openLevels(campaign, progress);
  for (int index = 0; index < open; ++index)
    if (campaign[index].id == progress.lastLevel)
      return index;
  return open - 1;
}

std::vector<LevelRecord> levelRecords(const formats::Progress& progress) {
  const Campaign campaign = formats::builtInLevels();
  const int open = openLevels(campaign, progress);
  std::vector<LevelRecord> records;
  for (int index = 0; index < std::ssize(campaign); ++index) {
    const formats::LevelProgress& earned = progress.of(campaign[index].id);
    LevelRecord record{campaignCourse(index), index < open, earned.finished, earned.skipped};
    for (const Place fish : record.course.level->fish())
      record.caught += earned.hasFish(fish);
    record.best = bestTime(record.course, progress);
    if (record.best)
      record.medal = medalFor(*record.best, record.course.level->info().par);
    records.push_back(std::move(record));
  }
  return records;
}

Tally tallyOf(std::span<const LevelRecord> records) {
  Tally tally;
  for (const LevelRecord& record : records) {
    ++tally.levels;
    tally.finished += record.finished;
    tally.fish += static_cast<int>(record.course.level->fish().size());
    tally.caught += record.caught;
    tally.golds += record.medal == Medal::gold;
  }
  return tally;
}

std::string_view nameOf(Theme theme) {
  constexpr std::array kNames{"Garden", "Rooftops", "Frozen Pond", "Chimneys", "Attic"};
  return kNames[static_cast<int>(theme)];
}

} // namespace pcat::game
