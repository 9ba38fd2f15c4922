// The files in fixtures/first-release were written by the first release, commit fd03acc. They stand
// for what players have on their disks, so never edit them to make a test pass.

#include "formats/history/constant_history.hpp"
#include "formats/history/first_levels.hpp"
#include "formats/history/record_key.hpp"
#include "formats/saves/earnings.hpp"
#include "game/progress/campaign.hpp"
#include "game/progress/record_keeper.hpp"
#include "helpers.hpp"
#include "support/temp_folder.hpp"

#include <fmt/core.h>

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;
namespace fs = std::filesystem;

namespace {

const fs::path kFixtures = PCAT_SOURCE_DIR "/tests/game/fixtures/first-release";

/// A line for each level.
std::vector<std::string> shownByFirstRelease() {
  std::vector<std::string> lines = tableLines(kFixtures / "finished/shown.txt");
  REQUIRE(lines.size() == 30);
  return lines;
}

/// A level of the first release, as it was or after a `change`.
Course courseOf(const formats::FirstLevel& first,
                const std::function<void(formats::LevelText&)>& change = {}) {
  formats::LevelText text = formats::parseLevelText(first.text, first.id);
  if (change)
    change(text);
  return {first.id, formats::buildLevel(text)};
}

/// The record of a course in a build whose config.hpp holds `rules`.
formats::RecordId recordUnder(const TuningSheet& rules, const Course& course) {
  const std::uint64_t hash = course.level->hash();
  return {course.id, hash, formats::recordKey(hash, rules)};
}

/// As a line of shown.txt.
std::string shown(const LevelRecord& record, std::optional<Tick> time) {
  return fmt::format("{} {:d} {:d} {} {} {}", record.course.id, record.open, record.finished,
                     record.caught, static_cast<int>(record.medal), time.value_or(0));
}

/// Moves every fish and every wall, and makes par stricter than any run.
void redraw(formats::LevelText& text) {
  for (std::string& row : text.rows)
    row.insert(0, ".");
  std::erase_if(text.header, [](const formats::Property& line) { return line.key == "par"; });
  text.header.push_back({"par", "1"});
}

/// A player who has just upgraded.
struct Upgrade {
  explicit Upgrade(const std::string& player) {
    fs::copy(kFixtures / player, temp.path(), fs::copy_options::recursive);
  }

  TempFolder temp;
  formats::Folders folders{temp.path() / "config", temp.path() / "data"};
};

} // namespace

TEST_CASE("no level of the first release has lost its id", "[released]") {
  REQUIRE(formats::firstLevels().size() == 30);
  for (const formats::FirstLevel& first : formats::firstLevels()) {
    INFO("Players' medals are stored under the id '"
         << first.id << "'. Keep a level whose file is called NUMBER-" << first.id
         << ".level: its number, its folder, its `name:` and its grid are free to change.");
    CHECK(formats::findBuiltInLevel(first.id) != nullptr);
  }
}

TEST_CASE("an upgrade keeps all that the level select showed, and races the same ghosts",
          "[released]") {
  INFO("The files in assets/history stand for the first release, and must never be edited.");
  const Upgrade upgrade{"finished"};
  formats::Saves saves{upgrade.folders};
  CHECK(saves.takeProblems().empty());
  CHECK(saves.progress().endlessBest == 23);
  CHECK(saves.settings() == formats::Settings{.musicVolume = 35,
                                              .timer = true,
                                              .keys = {{"jump", {"Space", "K"}}},
                                              .keysByLetter = true});

  const std::vector<std::string> before = shownByFirstRelease();
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Course course = courseOf(formats::firstLevels()[index]);
    const LevelRecord record = recordOf(course, saves.progress());
    // With config.hpp edited, the time is still on show, as an earlier one.
    const bool edited = TuningSheet{}.tuning() != formats::shippedRules().tuning();
    const std::optional<Tick> time = edited ? record.earlier : record.best;
    CHECK(shown(record, time) == before[index]);
    CHECK(ghostOf(course, saves).has_value() != edited);

    const auto replay = saves.ghost(recordUnder(formats::shippedRules(), course));
    REQUIRE(replay);
    CHECK(formats::differences(*replay, *course.level, *replay->tuning).empty() != edited);
    Ghost ghost{course.level, *replay};
    ghost.follow(time.value_or(0));
    CHECK(hashOf(ghost.run().world()) == replay->finalHash);
  }
}

TEST_CASE("an upgrade straight to redrawn levels or other constants takes nothing away",
          "[released]") {
  const Upgrade upgrade{"finished"};
  if (const bool savedSince = GENERATE(false, true); savedSince)
    formats::Saves{upgrade.folders}.save(formats::Progress{.endlessBest = 24});
  const formats::Saves saves{upgrade.folders};

  const auto retune = [](formats::LevelText& text) {
    text.header.push_back({"tuning", "gravity=7.25"});
  };
  const std::vector<std::string> before = shownByFirstRelease();
  for (std::size_t index = 0; index < before.size(); ++index) {
    const formats::FirstLevel& first = formats::firstLevels()[index];
    for (const Course& course : {courseOf(first, redraw), courseOf(first, retune)}) {
      const LevelRecord record = recordOf(course, saves.progress());
      CHECK(shown(record, record.earlier) == before[index]);
      CHECK_FALSE(record.best);
      CHECK_FALSE(ghostOf(course, saves));
    }
  }
}

TEST_CASE("levels that were open in the first release stay open, wherever new ones are put",
          "[released]") {
  const formats::Progress progress = formats::readProgress(Upgrade{"halfway"}.folders).progress;
  formats::Pack pack;
  for (const formats::FirstLevel& first : formats::firstLevels())
    pack.levels.insert(pack.levels.end(), {{"before-" + first.id}, {first.id}});
  for (int index = 1; index < pack.size(); index += 2)
    CHECK(formats::isOpen(pack, index, progress) == (index < 10));
}

TEST_CASE("a win in a first release with another gravity keeps its medal, time and ghost",
          "[released]") {
  const Upgrade upgrade{"halfway"};
  const formats::Saves saves{upgrade.folders};
  const Course course = courseOf(formats::firstLevels()[1]);
  CHECK(recordOf(course, saves.progress()).medal == Medal::gold);

  TuningSheet rules = formats::shippedRules();
  CHECK_FALSE(saves.progress().of(course.id).bestTime(recordUnder(rules, course).key));
  CHECK_FALSE(saves.ghost(recordUnder(rules, course)));
  set(rules, "gravity", 1100);
  CHECK(saves.progress().of(course.id).bestTime(recordUnder(rules, course).key) == 3822);
  CHECK(saves.ghost(recordUnder(rules, course)));
}

TEST_CASE("a replay of the first release is played in the level as it was", "[released]") {
  const formats::Replay replay =
      formats::parseReplay(formats::readFile(kFixtures / "replays/leapfrog.replay"), "r");
  const std::optional<Level> level = formats::findFirstLevel("leapfrog", *replay.levelHash);
  REQUIRE(level);
  CHECK(level->info().name == "Leapfrog");
  CHECK_FALSE(formats::findFirstLevel("leapfrog", *replay.levelHash + 1));
}

TEST_CASE("a constant that came later changes a record's key only once it is edited",
          "[released]") {
  const TuningSheet shipped = formats::shippedRules();
  const std::uint64_t key = formats::recordKey(1, shipped);
  CHECK(key == formats::firstRecordKey(1, formats::firstRules()));
  for (const Constant& constant : constants()) {
    TuningSheet edited = shipped;
    edited.set(constant, shipped.get(constant) == constant.max ? constant.min : constant.max);
    INFO(constant.name);
    CHECK(formats::recordKey(1, edited) != key);
  }
}
