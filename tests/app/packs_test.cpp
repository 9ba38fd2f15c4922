#include "editing.hpp"
#include "formats/pack/pack_reader.hpp"
#include "formats/pack/zip.hpp"
#include "game/progress/campaign.hpp"
#ifndef _WIN32
#include "terminal.hpp"
#endif

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Control;

TEST_CASE_METHOD(Editing, "a pack is made in the menus, sent, and played by a friend") {
  const auto choose = [&](Control way, int steps) {
    tap(way, steps);
    tap(Control::enter);
  };
  shell.showTitle();
  open(Page::ownLevels);
  choose(Control::right, 2);
  typeAndEnter("Cats");
  for (const char* name : {"Zed", "Abe"}) {
    await("Cats");
    choose(Control::left, 7);
    typeAndEnter(name);
    await("Editing");
    tap(Control::escape);
    choose(Control::up, 1);
  }
  await("Cats");
  tap(Control::enter);
  CHECK(screen() == "Zed");
  choose(Control::down, 4); // Move it later.
  choose(Control::left, 2); // Export.
  REQUIRE(screen() == "Ready to send");
  tap(Control::enter);

  Game other;
  other.state.clipboard.write(state.clipboard.read());
  other.shell.showTitle();
  other.open(Page::ownLevels);
  other.tap(Control::right, 3);
  other.tap(Control::enter);
  other.tap(Control::down);
  other.tap(Control::enter, 3);
  for (const char* name : {"Abe", "Zed"}) {
    other.await(name);
    other.hold(Control::right);
    other.await("Level complete");
    other.release(Control::right);
    other.frames(40);
    other.tap(Control::enter);
  }
  other.await("Levels");

  const formats::Saves saves = other.onDisk();
  const formats::SharedPack pack = formats::readPack(saves.folders().levels() / "cats.zip").pack;
  REQUIRE(pack->size() == 2);
  for (const game::LevelRecord& record : game::levelRecords(pack, saves.progress())) {
    CHECK(record.best);
    CHECK(game::ghostOf(record.course, saves));
  }
}

TEST_CASE_METHOD(Editing,
                 "a level goes into a pack, comes out, and is put away, but is never lost") {
  const formats::Folders& folders = state.saves.folders();
  create_directories(folders.levels() / "pack");
  formats::replaceFile(folders.levels() / "a.level", kLane);
  const auto choose = [&](Control way, int steps) {
    tap(way, steps);
    tap(Control::enter);
  };
  shell.showTitle();
  shell.navigator().goBackFromEditor(folders.levels() / "pack/b.level");
  await("pack");
  choose(Control::right, 1); // Add a level.
  tap(Control::enter);
  CHECK(formats::readPack(folders.levels() / "pack").pack->size() == 1);

  choose(Control::down, 1);
  choose(Control::up, 1); // Take it out.
  CHECK(exists(folders.levels() / "a.level"));
  CHECK(formats::manifestIn(folders.levels() / "pack").order.empty());

  std::filesystem::remove_all(folders.levels() / "pack");
  tap(Control::escape);
  tap(Control::enter);
  choose(Control::up, 1); // Put it away.
  CHECK(formats::readFile(folders.data / "put-away/a.level") == kLane);
}

#ifndef _WIN32
TEST_CASE_METHOD(Terminal, "check, rate and fit take packs, and name a bad level") {
  write("good.zip",
        formats::zipped({{"10.level", read("flat.level")}, {"2.level", read("flat.level")}}));
  const std::vector<std::string> lines = output("pcat check good.zip");
  REQUIRE(lines.size() == 2);
  CHECK(lines[0].starts_with("good.zip/2.level   won"));
  CHECK(output("pcat rate good.zip").size() >= 3);
  CHECK(run("pcat fit good.zip --set gravity=2000").status == 0);

  const Outcome outcome = run("mkdir pack; cp flat.level bad.level pack; pcat check pack");
  CHECK(outcome.status == 2);
  CHECK(outcome.lines.size() == 1);
  CHECK_THAT(outcome.errors, ContainsSubstring("pack/bad.level:4: unknown glyph"));
}

TEST_CASE_METHOD(Terminal, "edit names a file that it cannot open, before any window") {
  const Outcome outcome = run("pcat edit bad.level");
  CHECK(outcome.status == 2);
  CHECK_THAT(outcome.errors, ContainsSubstring("bad.level:4: unknown glyph"));
}
#endif
