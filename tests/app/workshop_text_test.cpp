#ifdef __linux__

#include "editing.hpp"
#include "text/languages.hpp"
#include "text_check.hpp"

using namespace pcat;
using namespace pcat::test;
using game::Control;
using text::tr;

TEST_CASE("the screens for your levels and packs fit in every language", "[window][languages]") {
  TextCheck check;
  for (const text::Language& each : text::languages()) {
    const InLanguage language{each.code};
    Editing game;
    const auto look = [&](const std::string& screen) {
      game.await(screen);
      game.frames(12);
      INFO("in " << each.code << ", on the screen " << screen);
      CHECK(check.faultsIn(kCheckedSizes.front(), [&](const ui::DrawTarget& target) {
        game.shell.resize(target.canvas.size());
        game.shell.update({});
        game.shell.draw(target);
      }) == kNoFaults);
    };
    const auto choose = [&](Control way, int steps) {
      game.tap(way, steps);
      game.tap(Control::enter);
    };

    game.shell.showTitle();
    game.open(ui::Page::ownLevels);
    look(tr("Your levels"));
    choose(Control::right, 2);
    look(tr("Name your pack"));
    game.typeAndEnter("Cats");
    look("Cats");
    choose(Control::left, 7);
    look(tr("Name your level"));
    game.typeAndEnter("Zed");
    look(tr("Editing {file}", {{"file", "zed.level"}}));
    game.tap(Control::escape);
    look(tr("Editor"));
    choose(Control::up, 1);
    look("Cats");
    game.tap(Control::enter);
    look("Zed");
    game.tap(Control::escape);
    game.frames(12);
    choose(Control::left, 1);
    look(tr("Ready to send"));
  }
}

TEST_CASE_METHOD(Game, "the tabs of a long pack fit on the screen, on every page", "[fit]") {
  const std::filesystem::path pack = folder.path() / "long";
  create_directories(pack);
  for (int number = 1; number <= 120; ++number)
    formats::replaceFile(pack / (std::to_string(number) + ".level"), kLane);
  shell.showTitle();
  shell.navigator().goBackFrom(game::openCourseInPack(pack, pack / "1.level"));
  TextCheck check;
  for (int page = 1; page <= 12; ++page) {
    CAPTURE(page);
    frames(12);
    REQUIRE(screen() == "Levels");
    CHECK(check.faultsIn({1280, 720}, [&](const ui::DrawTarget& to) { shell.draw(to); }) ==
          kNoFaults);
    tap(Control::pageDown);
  }
}

#endif
