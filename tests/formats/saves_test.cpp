#include "formats/history/record_key.hpp"
#include "formats/saves/file_names.hpp"
#include "formats/saves/progress_file.hpp"
#include "save_folder.hpp"
#include "support/catch.hpp"
#include "support/repeated.hpp"

using namespace pcat;
using namespace pcat::formats;
using namespace pcat::test;

TEST_CASE_METHOD(SaveFolder, "a first start has no problems and writes nothing", "[saves]") {
  Saves saves = open();
  CHECK(saves.settings() == Settings{});
  CHECK(saves.progress() == Progress{});
  CHECK(visit().empty());
  CHECK(is_empty(temp.path()));
}

// The fixtures stand for players' files. Never edit them: add a folder for a new format.
TEST_CASE_METHOD(SaveFolder, "saves in format 1 open, and are written back whole", "[saves]") {
  std::filesystem::copy(PCAT_SOURCE_DIR "/tests/formats/fixtures/format-1", temp.path(),
                        std::filesystem::copy_options::recursive);
  Saves saves = open();
  CHECK(saves.takeProblems().empty());
  const Settings expected{.musicVolume = 30,
                          .effectsVolume = 90,
                          .fullscreen = true,
                          .vsync = false,
                          .timer = true,
                          .ghost = false,
                          .deadZone = 15,
                          .keys = {{"jump", {"Space", "K"}}},
                          .pad = {{"jump", {"Pad B"}}},
                          .keysByLetter = true,
                          .padByNumber = true,
                          .gameSpeed = 70,
                          .invincible = true,
                          .airJumps = 2,
                          .reducedMotion = true,
                          .highContrast = true};
  CHECK(saves.settings() == expected);
  CHECK(parseSettings(writeSettings(expected), "") == expected);

  const Progress earned{{{"caf\xC3\xA9.level", {.skipped = true}},
                         {"first-steps", {.open = true}},
                         {"meadow", {true, false, {{14, 2}, {3, 9}}, {{0xf00dfacef00dface, 204}}}}},
                        "meadow",
                        41};
  CHECK(saves.progress() == earned);
  CHECK(parseProgress(writeProgress(earned), "") == earned);

  const std::vector<Replay> ghosts = firstGhostsOf(folders, "meadow");
  REQUIRE(ghosts.size() == 1);
  CHECK(lengthOf(ghosts[0].script) == 204);
  CHECK(saves.ghost({"meadow", 0xf00dfacef00dface, firstKeyOf(ghosts[0])}) == ghosts[0]);
}

TEST_CASE("progress in format 2 is read, and written back the same", "[saves]") {
  const std::string text =
      readFile(PCAT_SOURCE_DIR "/tests/formats/fixtures/format-2/progress.toml");
  const LevelProgress meadow{.finished = true,
                             .fish = {{14, 2}},
                             .bestTimes = {{0xf00dfacef00dface, 204}},
                             .open = true,
                             .fishCount = 2,
                             .medal = Medal::silver};
  CHECK(parseProgress(text, "") == Progress{{{"meadow", meadow}}, "meadow", 41});
  CHECK(writeProgress(parseProgress(text, "")) == text);
  CHECK_THROWS_WITH(parseProgress("format = 2\nlevels.a.medal = 'tin'\n[end]", "p"),
                    "p:2: expected gold, silver or bronze");
}

TEST_CASE("progress merges to the best of both", "[saves]") {
  Progress first{{{"a", {true, false, {{5, 1}}, {{1, 300}, {2, 50}}}}}, "a", 9};
  first.merge({{{"a", {false, true, {{2, 1}, {5, 1}}, {{1, 200}, {2, 70}}}}, {"b", {}}}, "", 4});
  CHECK(first ==
        Progress{{{"a", {true, true, {{2, 1}, {5, 1}}, {{1, 200}, {2, 50}}}}, {"b", {}}}, "a", 9});
  CHECK_FALSE(first.of("a").bestTime(3));

  LevelProgress level{.open = true, .fishCount = 1, .medal = Medal::gold};
  level.merge({.fishCount = 2, .medal = Medal::bronze});
  CHECK(level == LevelProgress{.open = true, .fishCount = 2, .medal = Medal::gold});
}

TEST_CASE("a setting is held to its range, and one of the wrong type is refused", "[saves]") {
  const Settings settings =
      parseSettings("format = 1\r\ngame_speed = 1\r\nmusic_volume = 99999999999\r\n", "s");
  CHECK(settings == Settings{.musicVolume = 100, .gameSpeed = 50});
  CHECK_THROWS_WITH(parseSettings("format = 1\nvsync = 'yes'", "s"), "s:2: expected true or false");
}

TEST_CASE_METHOD(SaveFolder, "any text survives as a level's id or a key's name", "[saves]") {
  const std::string name =
      GENERATE(as<std::string>{}, "a\"]\n[end]", "../..\\x", "\xFF%41", "", std::string(999, '.'));
  Saves saves = open();
  saves.save(finished(name));
  saves.save(Settings{.keys = {{name, {name}}}});
  saves.saveGhost(runOf(5, name));
  CHECK(saves.flush());

  const Saves restarted = open();
  CHECK(restarted.progress().of(name) == finished(name).of(name));
  CHECK(restarted.settings() == saves.settings());
  CHECK(restarted.ghost(recordIdOf(runOf(5, name))));
}

TEST_CASE_METHOD(SaveFolder, "unknown settings are named, and kept", "[saves]") {
  write(settings, "format = 1\ntimr = true\n[colours]\ncat = ['red', 2]\n[keys]\njump = ['K']\n");
  Saves saves = open();
  CHECK(saves.takeProblems() ==
        std::vector<std::string>{
            "settings.toml has unknown keys, which are kept: 'colours', 'timr'"});
  Settings changed = saves.settings();
  changed.vsync = false;
  CHECK(saveNow(saves, changed));
  CHECK(open().settings() == changed);
  CHECK_THAT(readFile(settings), ContainsSubstring("timr = true") && ContainsSubstring("red"));
}

TEST_CASE("an unknown setting is kept whatever its name", "[saves]") {
  const Settings settings = parseSettings(R"(format = 1
    "kim's" = [{ "a\tb" = 'c"d' }, 1979-05-27]
    ["it's"]
    "" = 1.5
    deep."猫'" = true)",
                                          "settings.toml");
  CHECK(settings.unknownKeys == std::vector<std::string>{"it's", "kim's"});
  CHECK_THAT(writeSettings(settings),
             ContainsSubstring(R"("kim's" = [{"a\tb" = "c\"d"}, 1979-05-27])"));
  CHECK(parseSettings(writeSettings(settings), "settings.toml") == settings);
}

TEST_CASE("settings that could not be read again once saved are refused at once", "[saves]") {
  const auto parse = [](const std::string& text) {
    return parseSettings("format = 1\n" + text, "settings.toml");
  };

  const Settings most = parse("list = [\n" + repeated("0.5,\n", 200) + "]\n[" +
                              repeated("a.", 120) + "a]\n" + repeated("b.", 120) + "b = 1");
  CHECK(parseSettings(writeSettings(most), "settings.toml") == most);

  CHECK_THROWS_WITH(parse("list = [\n" + repeated("0.5,\n", 201) + "]"),
                    ContainsSubstring("too many dots"));
  CHECK_THROWS_WITH(parse("[keys]\njump = [\n" + repeated("'a.b',\n", 201) + "]"),
                    ContainsSubstring("too many dots"));
  const std::string key = repeated("a.", 150) + "a";
  CHECK_THROWS_WITH(parse("[" + key + "]\n" + key + " = 1"),
                    ContainsSubstring("nested too deeply"));
  CHECK_THROWS_WITH(parse("a = [" + repeated("{" + key + " = [\n", 10) + repeated("]}", 10) + "]"),
                    ContainsSubstring("nested too deeply"));
}

TEST_CASE_METHOD(SaveFolder, "two copies keep each other's progress and settings", "[saves]") {
  Saves one = open(), other = open();
  one.save(finished("a", 500));
  one.save(Settings{.musicVolume = 10});
  other.save(finished("a", 900));
  other.save(finished("b"));
  other.save(Settings{.timer = true});
  other.save(Settings{.timer = true, .ghost = false});
  CHECK((one.flush() && other.flush()));

  const Saves restarted = open();
  CHECK(restarted.progress().of("a").bestTime(1) == 500);
  CHECK(restarted.progress().of("b").finished);
  CHECK(restarted.settings() == Settings{.musicVolume = 10, .timer = true, .ghost = false});
}

TEST_CASE_METHOD(SaveFolder, "a damaged save is set aside, and nothing is lost", "[saves]") {
  open().save(finished("a"));
  open().save(finished("b"));
  const Progress earned = open().progress();
  const std::string whole = readFile(progress);

  std::vector<std::string> damages{std::string(99, '\0'), "format = 1\nlevels = 3\n[end]\n"};
  for (std::size_t size = 0; size + 1 < whole.size(); size += 29)
    damages.push_back(whole.substr(0, size));
  int number = 0;
  for (const std::string& damage : damages) {
    write(progress, damage);
    CHECK(open().progress() == earned);
    CHECK(readFile(progress) == damage);
    const std::vector<std::string> told = visit();
    REQUIRE(told.size() == 1);
    CHECK_THAT(told[0], ContainsSubstring("replaced by its backup"));
    CHECK(readFile(folders.data / ("progress.toml.damaged-" + std::to_string(++number))) == damage);
    CHECK(readFile(progress) == whole);
  }
  CHECK(open().takeProblems().empty());
}

TEST_CASE_METHOD(SaveFolder, "nothing is set aside until the player can be told", "[saves]") {
  write(settings, "format = 1\ntimer = ture\n");
  CHECK(open().settings() == Settings{});
  CHECK(filesIn(folders.config) == std::vector{settings});
  CHECK_THAT(visit().at(0), ContainsSubstring("settings.toml:2: "));
  CHECK(readFile(folders.config / "settings.toml.damaged-1") == "format = 1\ntimer = ture\n");
}

TEST_CASE_METHOD(SaveFolder, "files from a newer version are left untouched", "[saves]") {
  open().saveGhost(runOf(9));
  const auto ghost = filesIn(folders.ghosts()).back();
  const std::string future = "format = 99\nlevels = 'all of them'\n";
  write(progress, future);
  write(settings, future);
  write(ghost, "pcat-replay: 99\n");

  Saves saves = open();
  CHECK(saves.takeProblems().size() == 2);
  saves.save(finished("a"));
  saves.save(Settings{.timer = true});
  saves.saveGhost(runOf(5));
  CHECK_FALSE(saves.flush());
  const std::vector<std::string> problems = saves.takeProblems();
  CHECK(problems.size() == 3);
  for (const std::string& problem : problems)
    CHECK_THAT(problem, ContainsSubstring("newer pcat"));

  CHECK(saves.progress().of("a").finished); // The game goes on all the same.
  CHECK(readFile(progress) == future);
  CHECK(readFile(settings) == future);
  CHECK(readFile(ghost) == "pcat-replay: 99\n");
}

TEST_CASE_METHOD(SaveFolder, "deleting a file starts afresh, whatever its backup is", "[saves]") {
  write(folders.data / "progress.toml.backup", "format = 99\n");
  write(folders.config / "settings.toml.backup", writeSettings({.timer = true}));
  Saves saves = open();
  CHECK(saves.settings() == Settings{});
  CHECK(saveNow(saves, finished("a")));
  CHECK(saves.takeProblems().empty());
  CHECK(open().progress().of("a").finished);
  CHECK(readFile(folders.data / "progress.toml.backup.newer-1") == "format = 99\n");
}

TEST_CASE_METHOD(SaveFolder, "a failed save is told, and made good by the next", "[saves]") {
  write(folders.data, "a file where the folder should be");
  Saves saves = open();
  CHECK_FALSE(saveNow(saves, finished("a")));
  CHECK_THAT(saves.takeProblems().at(0), ContainsSubstring("Progress could not be saved"));
  saves.saveGhost(runOf(5));
  CHECK_FALSE(saveNow(saves, runOf(5)));
  CHECK(saves.takeSavedReplays().empty());
  CHECK(ghostIn(saves) == runOf(5));

  remove(folders.data);
  CHECK(saveNow(saves, Settings{.timer = true}));
  CHECK(open().progress().of("a").finished);
  CHECK(ghostIn(open()) == runOf(5));
}

TEST_CASE_METHOD(SaveFolder, "the ghost is the fastest whole run of its record", "[saves]") {
  for (const Tick ticks : {500, 300, 400})
    open().saveGhost(runOf(ticks));
  CHECK(ghostIn(open()) == runOf(300));

  const auto file = filesIn(folders.ghosts()).back();
  write(file, "pcat-replay: 1\n\n3");
  CHECK_FALSE(ghostIn(open()));
  open().saveGhost(runOf(900));
  CHECK(ghostIn(open()) == runOf(900));
  CHECK(std::filesystem::exists(file.string() + ".damaged-1"));
}

TEST_CASE_METHOD(SaveFolder, "each record has a ghost of its own", "[saves]") {
  std::vector<Replay> runs{runOf(300), runOf(400), runOf(500), runOf(600, "/x/a"), runOf(700, "A")};
  runs[1].tuning->set(*findConstant("gravity"), 12.5);
  runs[2].levelHash = 2;
  for (const Replay& run : runs)
    open().saveGhost(run);
  for (const Replay& run : runs)
    CHECK(open().ghost(recordIdOf(run)) == run);
}

TEST_CASE_METHOD(SaveFolder, "a saved replay is named after its level, and replaces no other",
                 "[saves]") {
  Saves saves = open();
  for (const char* level :
       {"maps/My Level.tmx", "My Level.level", "/a/猫.level", "犬.level", "\xFF"})
    saves.save(runOf(5, level));
  CHECK(saves.flush());
  std::vector<std::string> names;
  for (const std::filesystem::path& path : saves.takeSavedReplays())
    names.push_back(path.filename().string());
  CHECK(names == std::vector<std::string>{"my_level-1.replay", "my_level-2.replay", "猫-1.replay",
                                          "犬-1.replay", "_-1.replay"});
  CHECK(parseReplay(readFile(folders.replays() / "猫-1.replay"), "") == runOf(5, "/a/猫.level"));
}
