#include "game/progress/campaign.hpp"

#include "game/progress/record_keeper.hpp"

namespace pcat::game {
namespace {

bool passed(const formats::LevelProgress& level) { return level.finished || level.skipped; }

} // namespace

bool isOpen(Campaign campaign, int index, const formats::Progress& progress) {
  const std::string& id = campaign[index].id;
  const bool played = id == progress.lastLevel || progress.of(id) != formats::LevelProgress{};
  return index == 0 || played || passed(progress.of(campaign[index - 1].id));
}

int levelToContinue(Campaign campaign, const formats::Progress& progress) {
  const auto count = static_cast<int>(campaign.size());
  for (int index = 0; index < count; ++index)
    if (campaign[index].id == progress.lastLevel)
      return index;
  int index = 0;
  while (index + 1 < count && passed(progress.of(campaign[index].id)))
    ++index;
  return index;
}

std::vector<LevelRecord> levelRecords(const formats::Progress& progress) {
  const Campaign campaign = formats::builtInLevels();
  std::vector<LevelRecord> records;
  for (int index = 0; index < std::ssize(campaign); ++index) {
    const formats::LevelProgress& earned = progress.of(campaign[index].id);
    LevelRecord record{campaignCourse(index), isOpen(campaign, index, progress), earned.finished,
                       earned.skipped};
    for (const CellPos fish : record.course.level->fish())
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
    tally.open += record.open;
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
