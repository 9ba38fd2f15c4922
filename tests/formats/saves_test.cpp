#include "save_folder.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;
using namespace pcat::test;

TEST_CASE_METHOD(SaveFolder, "a first start has no problems and writes nothing", "[saves]") {
  Saves saves = open();
  CHECK(saves.settings() == Settings{});
  CHECK(saves.progress() == Progress{});
  CHECK(saves.flush());
  CHECK(saves.takeProblems().empty());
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
                          .gameSpeed = 70,
                          .invincible = true,
                          .airJumps = 2,
                          .reducedMotion = true,
                          .highContrast = true};
  CHECK(saves.settings() == expected);
  CHECK(parseSettings(writeSettings(expected), "") == expected);

  const Progress earned{{{"caf\xC3\xA9.level", {.skipped = true}},
                         {"meadow", {true, false, {{14, 2}, {3, 9}}, {{0xf00dfacef00dface, 204}}}}},
                        "meadow",
                        41};
  CHECK(saves.progress() == earned);
  CHECK(parseProgress(writeProgress(earned), "") == earned);
  CHECK(lengthOf(saves.ghost("meadow", 0xf00dfacef00dface).value_or(Replay{}).script) == 204);
}

TEST_CASE("progress merges to the best of both", "[saves]") {
  Progress first{{{"a", {true, false, {{5, 1}}, {{1, 300}, {2, 50}}}}}, "a", 9};
  first.merge({{{"a", {false, true, {{2, 1}, {5, 1}}, {{1, 200}, {2, 70}}}}, {"b", {}}}, "", 4});
  CHECK(first ==
        Progress{{{"a", {true, true, {{2, 1}, {5, 1}}, {{1, 200}, {2, 50}}}}, {"b", {}}}, "a", 9});
  CHECK_FALSE(first.of("a").bestTime(3));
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
  CHECK(saves.save(finished(name)));
  CHECK(saves.save(Settings{.keys = {{name, {name}}}}));
  CHECK(saves.saveGhost(name, runOf(5)));

  const Saves restarted = open();
  CHECK(restarted.progress() == finished(name));
  CHECK(restarted.settings() == saves.settings());
  CHECK(restarted.ghost(name, 1) == runOf(5));
}

TEST_CASE_METHOD(SaveFolder, "two copies keep each other's progress and settings", "[saves]") {
  Saves one = open(), other = open();
  one.save(finished("a", 500));
  one.save(Settings{.musicVolume = 10});
  other.save(finished("a", 900));
  other.save(finished("b"));
  other.save(Settings{.timer = true});
  other.save(Settings{.timer = true, .ghost = false});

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
  for (std::size_t size = 0; size + 1 < whole.size(); size += 9)
    damages.push_back(whole.substr(0, size));
  int number = 0;
  for (const std::string& damage : damages) {
    write(progress, damage);
    Saves saves = open();
    CHECK(saves.progress() == earned);
    CHECK_THAT(saves.takeProblems().at(0), ContainsSubstring("replaced by its backup"));
    CHECK(readFile(folders.data / ("progress.toml.damaged-" + std::to_string(++number))) == damage);
    CHECK(readFile(progress) == whole);
  }
  CHECK(open().takeProblems().empty());
}

TEST_CASE_METHOD(SaveFolder, "damage with no backup is set aside and told", "[saves]") {
  write(settings, "format = 1\ntimer = ture\n");
  Saves saves = open();
  CHECK(saves.settings() == Settings{});
  CHECK_THAT(saves.takeProblems().at(0), ContainsSubstring("settings.toml:2: "));
  CHECK(readFile(folders.config / "settings.toml.damaged-1") == "format = 1\ntimer = ture\n");
}

TEST_CASE_METHOD(SaveFolder, "files from a newer version are left untouched", "[saves]") {
  const std::string future = "format = 2\nlevels = 'all of them'\n";
  const auto ghost = folders.ghosts() / "a-0000000000000001.replay";
  write(progress, future);
  write(settings, future);
  write(ghost, "pcat-replay: 2\n");

  Saves saves = open();
  CHECK(saves.takeProblems().size() == 2);
  CHECK_FALSE(saves.save(finished("a")));
  CHECK_FALSE(saves.save(Settings{.timer = true}));
  CHECK_FALSE(saves.saveGhost("a", runOf(5)));
  const std::vector<std::string> problems = saves.takeProblems();
  CHECK(problems.size() == 3);
  for (const std::string& problem : problems)
    CHECK_THAT(problem, ContainsSubstring("newer pcat"));

  CHECK(saves.progress().of("a").finished); // The game goes on all the same.
  CHECK(readFile(progress) == future);
  CHECK(readFile(settings) == future);
  CHECK(readFile(ghost) == "pcat-replay: 2\n");
}

TEST_CASE_METHOD(SaveFolder, "a failed save is told, and made good by the next", "[saves]") {
  write(folders.data, "a file where the folder should be");
  Saves saves = open();
  CHECK_FALSE(saves.save(finished("a")));
  CHECK_THAT(saves.takeProblems().at(0), ContainsSubstring("Progress could not be saved"));
  CHECK_FALSE(saves.saveGhost("a", runOf(5)));
  CHECK_FALSE(saves.saveReplay(runOf(5)));
  CHECK(saves.ghost("a", 1) == runOf(5));

  remove(folders.data);
  CHECK(saves.save(Settings{.timer = true}));
  CHECK(open().progress() == finished("a"));
  CHECK(open().ghost("a", 1) == runOf(5));
}

TEST_CASE_METHOD(SaveFolder, "the ghost is the fastest whole run of this very level", "[saves]") {
  for (const Tick ticks : {500, 300, 400})
    open().saveGhost("a", runOf(ticks));
  CHECK(open().ghost("a", 1) == runOf(300));
  CHECK_FALSE(open().ghost("a", 2));

  write(folders.ghosts() / "a-0000000000000001.replay", "pcat-replay: 1\n\n3");
  CHECK_FALSE(open().ghost("a", 1));
  CHECK(open().saveGhost("a", runOf(900)));
  CHECK(open().ghost("a", 1) == runOf(900));
  CHECK(exists(folders.ghosts() / "a-0000000000000001.replay.damaged-1"));
}

TEST_CASE_METHOD(SaveFolder, "a saved replay never replaces another", "[saves]") {
  const Replay run{.level = "maps/My Level.tmx"};
  CHECK(open().saveReplay(run) == folders.replays() / "my_level-1.replay");
  CHECK(open().saveReplay(run) == folders.replays() / "my_level-2.replay");
  CHECK(parseReplay(readFile(folders.replays() / "my_level-1.replay"), "") == run);
}
