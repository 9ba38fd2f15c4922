#include "game/progress/campaign.hpp"

#include "formats/history/record_key.hpp"
#include "formats/saves/earnings.hpp"
#include "formats/saves/own_levels.hpp"

namespace pcat::game {

namespace {

int fishWantedFor(const formats::Pack& pack, int index, const formats::Progress& progress) {
  const formats::PackLevel& level = pack.levels[index];
  return level.night ? fishToOpen(pack, index) - fishCaughtIn(pack, level.theme, progress) : 0;
}

} // namespace

int levelToContinue(const formats::Pack& pack, const formats::Progress& progress) {
  if (const int last = pack.indexOf(progress.lastLevel); last >= 0)
    return last;
  int index = std::max(pack.after(-1), 0);
  while (pack.after(index) >= 0 && progress.of(pack.levels[index].id).passed())
    index = pack.after(index);
  return index;
}

LevelRecord recordOf(const Course& course, const formats::Progress& progress) {
  const std::uint64_t key = formats::recordKey(*course.level);
  formats::LevelProgress earned = progress.of(course.id);
  for (const std::string& id : formats::formerIdsOf(course.id, key, progress))
    earned.merge(progress.of(id));
  formats::credit(earned, *course.level);

  const bool open = !course.pack || formats::isOpen(*course.pack, course.index, progress);
  return {.course = course,
          .open = open,
          .finished = earned.finished,
          .skipped = earned.skipped,
          .caught = earned.fishCount,
          .fish = std::max(earned.fishCount, static_cast<int>(course.level->fish().size())),
          .best = earned.bestTime(key),
          .earlier = earned.bestTimeExcept(key),
          .medal = earned.medal,
          .deaths = earned.deaths,
          .deathless = earned.deathless,
          .fishWanted = open ? 0 : fishWantedFor(*course.pack, course.index, progress)};
}

std::vector<LevelRecord> levelRecords(const formats::SharedPack& pack,
                                      const formats::Progress& progress) {
  std::vector<LevelRecord> records;
  records.reserve(pack->levels.size());
  for (int index = 0; index < pack->size(); ++index)
    records.push_back(recordOf(Course{pack, index}, progress));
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
    tally.deaths += record.deaths;
  }
  return tally;
}

int starsIn(const formats::Progress& progress) {
  int stars = 0;
  for (const formats::PackLevel& level : formats::campaign()->levels)
    stars += static_cast<int>(progress.of(level.id).medal);
  return stars;
}

} // namespace pcat::game
