#include "formats/history/record_key.hpp"
#include "formats/level/level_text.hpp"
#include "formats/saves/earnings.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/saves/own_levels.hpp"
#include "formats/words.hpp"
#include "game/progress/campaign.hpp"
#include "game/progress/record_keeper.hpp"
#include "game/run/level_watch.hpp"
#include "helpers.hpp"
#include "sim/endless.hpp"
#include "support/temp_folder.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::game;
using namespace pcat::test;

namespace {

/// A player with empty saves, in a level that holding right wins under any sensible constants.
struct Player {
  /// Plays until the run is over, after standing about for `idle` ticks.
  RecordKeeper play(Eligibility allowed, int idle = 0,
                    const std::function<void(Session&)>& first = {}) {
    Session session{course.level, course.level->ownTuning()};
    tick(session, {}, idle);
    if (first)
      first(session);
    RecordKeeper recordKeeper;
    Events events;
    for (int ticks = 0; ticks < 100'000 && !session.run().over(); ++ticks) {
      session.tick(holding(Action::right), {}, events);
      recordKeeper.notice(course, session, events, allowed, saves);
    }
    time = session.run().ticks();
    return recordKeeper;
  }

  /// As a game started now would find it.
  formats::Saves onDisk() {
    saves.flush();
    return formats::Saves{saves.folders()};
  }

  LevelRecord recordOnDisk() { return recordOf(course, onDisk().progress()); }

  /// The length of the course's ghost, or 0.
  Tick ghostTicks() {
    return formats::lengthOf(ghostOf(course, onDisk()).value_or(formats::Replay{}).script);
  }

  /// Saves a level as a file, and makes it the course.
  void open(const std::string& file, const std::string& text) {
    const std::filesystem::path path = folder.path() / file;
    create_directories(path.parent_path());
    std::ofstream{path} << text;
    course = {path.string(), formats::buildLevel(formats::loadLevelText(path.string()))};
  }

  TempFolder folder;
  formats::Saves saves{{folder.path() / "config", folder.path() / "data"}};
  Course course{"lane.level", levelOf("@.*.G\n#####")};
  Tick time = 0;
};

} // namespace

TEST_CASE_METHOD(Player, "a clean run saves its fish, its time and its ghost", "[records]") {
  CHECK(play(Eligibility::clean).record());
  const formats::Saves saved = onDisk();
  CHECK(saved.progress().of(course.id).finished);
  CHECK(saved.progress().of(course.id).hasFish({2, 0}));
  CHECK(recordOnDisk().best == time);
  CHECK(ghostOf(course, saved).value().script == Script{{time, kRight}});
}

TEST_CASE_METHOD(Player, "only a faster run replaces the best", "[records]") {
  play(Eligibility::clean, 50);
  CHECK(play(Eligibility::clean, 10).record());
  const Tick best = time;
  CHECK_FALSE(play(Eligibility::clean, 30).record());
  CHECK(recordOnDisk().best == best);
  CHECK(ghostTicks() == best);
}

TEST_CASE_METHOD(Player, "a run with help is finished, and sets no best time", "[records]") {
  SECTION("an assist") { play(Eligibility::assisted); }
  SECTION("a rewind") {
    play(Eligibility::clean, 9, [](Session& session) { tick(session, holding(Action::rewind)); });
  }
  SECTION("being shown the way") {
    play(Eligibility::clean, 0, [](Session& session) { session.show({{5, kRight}}); });
  }
  CHECK(onDisk().progress().of(course.id).finished);
  CHECK_FALSE(recordOnDisk().best);
  CHECK_FALSE(ghostOf(course, onDisk()));
}

TEST_CASE_METHOD(Player, "changed tuning and watched replays earn nothing", "[records]") {
  SECTION("tuning") { play(Eligibility::retuned); }
  SECTION("a replay") {
    play(Eligibility::clean, 0, [](Session& session) {
      session.watch(formats::Replay{.script = {{9000, kRight}}});
    });
  }
  CHECK(onDisk().progress() == formats::Progress{});
}

TEST_CASE_METHOD(Player, "a time and a ghost from before an edit are not raced", "[records]") {
  play(Eligibility::clean);
  const Course edited{course.name, levelOf("@.*..G\n######")};
  CHECK_FALSE(recordOf(edited, saves.progress()).best);
  CHECK_FALSE(ghostOf(edited, saves));
}

TEST_CASE_METHOD(Player, "a ghost from other constants is not raced", "[records]") {
  TuningSheet other;
  set(other, "gravity", other.get(*findConstant("gravity")) / 2 + 1);
  Run run{course.level, other};
  advance(run, kRight, 9000);
  saves.saveGhost(replayOf(course, run));
  CHECK_FALSE(ghostOf(course, saves));
}

TEST_CASE_METHOD(Player, "a lost ghost is replaced by the next win, even a slower one",
                 "[records]") {
  play(Eligibility::clean);
  const Tick best = time;
  saves.flush();
  remove_all(saves.folders().ghosts());
  CHECK_FALSE(play(Eligibility::clean, 30).record());
  CHECK(ghostTicks() == time);
  CHECK(recordOnDisk().best == best);
}

TEST_CASE_METHOD(Player, "a redrawn level keeps its finish, fish, medal and time", "[records]") {
  open("a.level", "par: 900\n@**.G\n#####");
  play(Eligibility::clean);
  const Tick first = time;

  open("a.level", "par: 0.01\n@.....G\n#######");
  LevelRecord record = recordOnDisk();
  CHECK(record.finished);
  CHECK((record.caught == 2 && record.fish == 2));
  CHECK(record.medal == Medal::gold);
  CHECK((!record.best && record.earlier == first));

  open("a.level", "par: 0.01\n@...*.G**\n#########");
  CHECK(play(Eligibility::clean).record());
  record = recordOnDisk();
  CHECK((record.caught == 3 && record.fish == 3));
  CHECK(record.medal == Medal::gold);
  CHECK((record.best == time && record.earlier == first));
}

TEST_CASE_METHOD(Player, "a level's own constants count for its times", "[records]") {
  open("a.level", "tuning: run_speed=77.5\n@...G\n#####");
  CHECK(eligibilityOf(*course.level, course.level->ownTuning(), {}) == Eligibility::clean);
  CHECK(eligibilityOf(*course.level, {}, {}) == Eligibility::retuned);
  play(Eligibility::clean);
  CHECK(recordOnDisk().best == time);
  CHECK(ghostTicks() == time);

  open("a.level", "tuning: run_speed=300.5\n@...G\n#####");
  CHECK_FALSE(recordOnDisk().best);
  CHECK(ghostTicks() == 0);
}

TEST_CASE_METHOD(Player, "two files of one name have records of their own", "[records]") {
  const std::string text = "@.*.G\n#####";
  open("a/flat.level", text);
  play(Eligibility::clean);
  const Tick inA = time;

  open("b/flat.level", text);
  const LevelRecord unplayed = recordOnDisk();
  CHECK((!unplayed.finished && unplayed.caught == 0 && !unplayed.best));
  CHECK(play(Eligibility::clean, 30).record());
  CHECK(ghostTicks() == time);

  open("b/../a/flat.level", text);
  CHECK(recordOnDisk().best == inA);
  CHECK(ghostTicks() == inA);
}

TEST_CASE_METHOD(Player, "a level keeps its record when it is moved to another folder",
                 "[records]") {
  open("a/flat.level", "@.*.G\n#####");
  play(Eligibility::clean);
  const Tick best = time;
  remove_all(folder.path() / "a");
  open("b/flat.level", "@.*.G\n#####");
  CHECK(recordOnDisk().best == best);
  CHECK(ghostTicks() == best);
  CHECK_FALSE(play(Eligibility::clean, 30).record());
}

TEST_CASE_METHOD(Player, "what the first release stored as own-NAME goes to the right file",
                 "[records]") {
  open("b/flat.level", "@..*G\n#####");
  const Course other = course;
  open(GENERATE("a/flat.level", "data/levels/flat.level"), "@.*.G\n#####");
  const std::string key = formats::writeHash(formats::recordKey(*course.level));
  create_directories(saves.folders().ghosts());
  std::ofstream{saves.folders().progressFile()}
      << "format = 1\n[levels.'own-flat.level']\nfinished = true\nfish = [[2, 0]]\n"
      << "best_ticks.'" << key << "' = 47\n[end]\n";
  if (course.name.ends_with("a/flat.level")) {
    const std::uint64_t hash = course.level->hash();
    std::ofstream{saves.folders().ghosts() / ("own-flat-" + formats::writeHash(hash) + ".replay")}
        << formats::writeGhost({.level = course.name, .levelHash = hash, .tuning = TuningSheet{}});
  }

  const formats::Progress progress = onDisk().progress();
  CHECK(progress.of(course.id).finished);
  CHECK(recordOf(course, progress).caught == 1);
  CHECK(recordOf(course, progress).best == 47);
  CHECK_FALSE(recordOf(other, progress).finished);
  CHECK_FALSE(progress.levels.contains("own-flat.level"));
}

TEST_CASE_METHOD(Player, "a level that has been opened is saved as open", "[campaign]") {
  skipLevel(campaignCourse(3), saves);
  CHECK(onDisk().progress().of(campaignCourse(4).id).open);
  CHECK_FALSE(onDisk().progress().of(campaignCourse(5).id).open);
}

TEST_CASE_METHOD(Player, "an endless score is saved as soon as it is the best", "[records]") {
  const Course endless{"endless", endlessLevel(1)};
  const Session session{endless.level, {}};
  Events events;
  events.add({EventKind::score, {}, 7});
  const Eligibility standing = GENERATE(Eligibility::clean, Eligibility::assisted);
  RecordKeeper{}.notice(endless, session, events, standing, saves);
  CHECK(onDisk().progress().endlessBest == (standing == Eligibility::clean ? 7 : 0));
}

TEST_CASE("assists that change play cost the best time, and those for the eyes do not",
          "[records]") {
  const Level level = levelOf("@");
  CHECK(eligibilityOf(level, {}, {.reducedMotion = true, .highContrast = true}) ==
        Eligibility::clean);
  CHECK(eligibilityOf(level, {}, {.gameSpeed = 95}) == Eligibility::assisted);
  CHECK(eligibilityOf(level, {}, {.invincible = true}) == Eligibility::assisted);
  CHECK(eligibilityOf(level, {}, {.airJumps = 1}) == Eligibility::assisted);
  CHECK(withAssists({}, {.airJumps = 2}).tuning().air_jumps == 2);
}

TEST_CASE("medals go by par", "[records]") {
  CHECK(medalFor(1000, 1000) == Medal::gold);
  CHECK(medalFor(1001, 1000) == Medal::silver);
  CHECK(medalFor(1501, 1000) == Medal::bronze);
  CHECK(medalFor(3001, 1000) == Medal::none);
  CHECK(medalFor(0, 0) == Medal::none);
  CHECK(clockText(67 * 120 + 30) == "1:07.25");
}

TEST_CASE_METHOD(Player, "a late level that is passed out of turn opens none before it",
                 "[campaign]") {
  skipLevel(campaignCourse(0), saves);
  skipLevel(campaignCourse(3), saves);
  std::vector<int> open;
  for (const LevelRecord& record : levelRecords(formats::campaign(), saves.progress()))
    if (record.open)
      open.push_back(record.course.index);
  CHECK(open == std::vector{0, 1, 3, 4});
  CHECK(levelToContinue(*formats::campaign(), saves.progress()) == 1);
}

TEST_CASE("a saved level file is read again, and a broken save says why", "[reload]") {
  const TempFolder folder;
  const std::string file = (folder.path() / "mine.level").string();
  std::ofstream{file} << "@.\n##\n";
  LevelWatch watch{file, {}};
  CHECK_FALSE(watch.poll());

  std::ofstream{file} << "@.\n#$#\n";
  CHECK_FALSE(watch.poll());
  CHECK_THAT(watch.error(), ContainsSubstring("mine.level:2"));

  std::ofstream{file} << "@...\n####\n";
  const SharedLevel level = watch.poll();
  REQUIRE(level);
  CHECK(level->columns() == 4);
  CHECK(watch.error().empty());
  CHECK_FALSE(watch.poll());
}

TEST_CASE("a map is read again when its tileset is saved", "[reload]") {
  const TempFolder folder;
  const auto saveTileset = [&](std::string_view glyph) {
    std::ofstream{folder.path() / "tiles.tsx"}
        << R"(<tileset tilewidth="16" tileheight="16"><tile id="0"><properties>)"
        << R"(<property name="pcat" value=")" << glyph << R"("/></properties></tile></tileset>)";
  };
  saveTileset("&#35;");
  const std::string file = (folder.path() / "mine.tmx").string();
  std::ofstream{file} << R"(<map orientation="orthogonal" width="1" height="2" tilewidth="16"
    tileheight="16"><tileset firstgid="1" source="tiles.tsx"/>
    <layer name="terrain" width="1" height="2"><data encoding="csv">0,1</data></layer></map>)";
  LevelWatch watch{file, {}};
  CHECK_FALSE(watch.poll());

  saveTileset("\"<<");
  CHECK_FALSE(watch.poll());
  CHECK_THAT(watch.error(), ContainsSubstring("tiles.tsx"));

  saveTileset("I");
  const SharedLevel level = watch.poll();
  REQUIRE(level);
  CHECK(level->tile({0, 1}) == Tile::ice);
}
