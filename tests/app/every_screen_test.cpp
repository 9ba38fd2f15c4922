#ifdef __linux__

#include "game.hpp"
#include "game/progress/campaign.hpp"
#include "sim/endless.hpp"
#include "text_check.hpp"
#include "view/canvas/font.hpp"

#include <fstream>

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Control;

namespace {

constexpr std::uint64_t kEarlierVersion = 1; ///< A record's key that no level has.

/// Plays through every screen and every state of each, and stops to `look` at them all. What a
/// player would have named is in capitals, which the pseudo-language lets pass within a message.
class Tour : public Game {
public:
  explicit Tour(std::function<void(Tour&)> look) : look_(std::move(look)) {}

  void takeAll() {
    menus();
    campaign();
    ownLevel();
    tools();
    ballAndWings();
    messages();
    shell.showTitle();
    tap(Control::padLb);
    lookAtRows(9);
  }

  void draw(const DrawTarget& target) {
    shell.resize(target.canvas.size());
    shell.update({});
    shell.draw(target);
  }

private:
  void look() {
    INFO("on the screen " << screen());
    look_(*this);
  }

  void lookAtRows(int rows) {
    frames(8);
    for (; rows > 0; --rows) {
      look();
      tap(Control::down);
    }
  }

  Play& playOwn(std::string_view picture) { return play({"1.level", levelOf(picture)}); }

  void menus() {
    shell.showTitle();
    for (const auto& [page, rows] : {std::pair{Page::ownLevels, 1},
                                     {Page::replays, 1},
                                     {Page::assists, 5},
                                     {Page::options, 10},
                                     {Page::credits, 1},
                                     {Page::fontLicence, 1},
                                     {Page::keyboardControls, game::kActions},
                                     {Page::padControls, game::kActions}}) {
      open(page);
      lookAtRows(rows);
      if (page == Page::keyboardControls || page == Page::padControls) {
        tap(Control::enter);
        look();
        tap(Control::escape);
      }
      tap(Control::escape);
    }
    open(Page::levels);
    lookAtRows(2);
  }

  /// With every level finished in an earlier version.
  void campaign() {
    formats::Progress progress{.lastLevel = formats::builtInLevels().back().id,
                               .endlessBest = 1234};
    for (const formats::BuiltInLevel& level : formats::builtInLevels())
      progress.levels[level.id] = {.finished = true,
                                   .bestTimes = {{kEarlierVersion, 99'999}},
                                   .fishCount = 3,
                                   .medal = game::Medal::silver};
    state.saves.save(progress);

    const int count = static_cast<int>(formats::builtInLevels().size());
    for (int index = 0; index < count; ++index) {
      const game::Course course = game::campaignCourse(index);
      play(course);
      frames(1);
      look();
      shell.navigator().goBackFrom(course);
      frames(12);
      look();
    }
    play(game::campaignCourse(0));
    tap(Control::escape);
    lookAtRows(10);
    story();
    speedrun();
  }

  /// What follows the last three climaxes.
  void story() {
    const formats::Pack& pack = *formats::campaign();
    for (int index = 0; index < pack.size(); ++index) {
      if (!pack.levels[index].climax || pack.levels[index].theme < Theme::attic)
        continue;
      shell.navigator().goOnFrom(game::campaignCourse(index));
      frames(12);
      look();
    }
    tap(Control::enter);
    frames(12);
    look();
    shell.showTitle();
    lookAtRows(11);
    for (const Page page : {Page::coats, Page::speedruns}) {
      open(page);
      lookAtRows(8);
      tap(Control::escape);
    }
  }

  void speedrun() {
    game::Speedrun run = game::speedrunOf(*formats::campaign(), Theme::garden, {});
    run.best.assign(run.levels.size(), 99'999);
    for (const std::size_t done : {std::size_t{1}, run.levels.size()}) {
      run.splits.assign(done, 123'456);
      shell.navigator().goOnWith(formats::campaign(), run);
      frames(12);
      look();
      tap(Control::escape);
      lookAtRows(run.over() ? 1 : 10);
    }
  }

  void ownLevel() {
    settings.timer = true;
    for (const Tick par : {1000, 60, 10}) {
      play({"1.level", Level{{"@*******G", "#########"}, {.par = par}}});
      winAndLook();
    }
    const Play& helped = playOwn("@..^..G\n#######");
    showMe(helped);
    frames(4);
    look();
    frames(200);
    look();

    game::Course watched = helped.course();
    watched.replay = game::replayOf(watched, helped.session().run());
    play(watched);
    tap(Control::padRb);
    look();
    frames(200);
    look();

    playOwn("@^....G\n#######");
    shell.feed(Pointer{Pointer::Kind::moved, {}});
    hold(Control::right);
    for (int moment = 0; moment < 12; ++moment) {
      frames(25);
      look(); // Advice comes after some of these deaths.
    }
    release(Control::right);
    hold(Control::x);
    frames(2);
    look();
    release(Control::x);
    shell.setFocused(false);
    look();
    shell.setFocused(true);
  }

  void winAndLook() {
    hold(Control::right);
    frames(140);
    release(Control::right);
    look();
  }

  void tools() {
    playOwn(kLane);
    for (const Control key : {Control::f2, Control::f3, Control::f1, Control::right, Control::f2}) {
      tap(key);
      look();
    }
    lookAtRows(static_cast<int>(constants().size()) + 8);
    tap(Control::padStart);
    winAndLook();
    state.tuningChanges.clear();
  }

  void ballAndWings() {
    playOwn("@o....\n######");
    hold(Control::right);
    frames(40);
    release(Control::right);
    for (const Control key : {Control::f1, Control::padBack, Control::f9}) {
      tap(key);
      shell.feed(Pointer{Pointer::Kind::moved, {}});
      look();
    }
    play({"endless", endlessLevel(4'000'000'000)});
    frames(1);
    look();
    tap(Control::space);
    frames(160);
    look();
  }

  void messages() {
    shell.showTitle();
    shell.padPlugged(true);
    open(Page::keyboardControls);
    for (const Control key : {Control::backspace, Control::r, Control::space}) {
      tap(Control::enter);
      tap(key);
      look();
    }
    frames(400);
  }

  std::function<void(Tour&)> look_;
};

/// Text that is the same in every language.
bool neverTranslated(const std::string& text, const Game& game) {
  return text == "English" || findConstant(text) != nullptr ||
         text.starts_with(game.folder.path().string()) ||
         (game.screen().find("LICENCE") != std::string::npos &&
          view::Font::licence().find(text) != std::string_view::npos);
}

void checkFit(TextCheck& check, Tour& tour, view::Size size) {
  INFO("at " << size.width << 'x' << size.height);
  CHECK(check.faultsIn(size, [&](const DrawTarget& target) { tour.draw(target); }) == kNoFaults);
}

} // namespace

TEST_CASE("all text fits on every screen at every size", "[window][fit]") {
  TextCheck check;
  Tour{[&](Tour& tour) {
    for (const view::Size size : kCheckedSizes)
      checkFit(check, tour, size);
  }}.takeAll();
}

TEST_CASE("all text is a whole message from the catalogue", "[window][translated]") {
  const PseudoLanguage language;
  TextCheck check;
  Tour{[&](Tour& tour) {
    TextLog log = check.logOf({1280, 720}, [&](const DrawTarget& target) { tour.draw(target); });
    log.messages.push_back(tour.screen());
    std::erase_if(log.messages, [&](const std::string& text) {
      return PseudoLanguage::covers(text) || neverTranslated(text, tour);
    });
    CHECK(log.messages == kNoFaults);
  }}.takeAll();
}

TEST_CASE("all text fits on every screen in every language", "[window][languages]") {
  TextCheck check;
  for (const std::string& code : translatedLanguages()) {
    INFO("in " << code);
    const InLanguage language{code};
    Tour{[&](Tour& tour) { checkFit(check, tour, kCheckedSizes.front()); }}.takeAll();
  }
}

TEST_CASE("the signs of built-in levels are translated, and a player's own are not",
          "[translated]") {
  const PseudoLanguage language;
  for (int index = 0; index < std::ssize(formats::builtInLevels()); ++index) {
    const game::Course course = game::campaignCourse(index);
    for (const std::string& sign : signTexts(course, *course.level, {})) {
      INFO(sign);
      CHECK(PseudoLanguage::covers(sign));
    }
  }
  const game::Course own{"own.level", Level{{"@?", "##"}, {.hints = {"Quit", "{pounce}"}}}};
  CHECK(signTexts(own, *own.level, {}) == std::vector<std::string>{"Quit", "C"});
}

TEST_CASE("the pseudo-language tells a whole message from bare or glued text", "[translated]") {
  CHECK(PseudoLanguage::covers("«HOLD «SPACE» FOR 3»"));
  CHECK(PseudoLanguage::covers("F11"));
  CHECK_FALSE(PseudoLanguage::covers(
      GENERATE("Quit", "OK", "«HOLD Space»", "«BEST» 0:10.00", "«GOLD»«MEDAL»")));
}

TEST_CASE("the check finds text that is cut, sticks out, overlaps or lacks a letter",
          "[window][fit]") {
  TextCheck check;
  const auto draw = [](const DrawTarget& target) {
    const Painter painter{target};
    painter.label("far too long for its room", {100, 100}, 60, {});
    painter.label("shrinks to fit", {100, 200}, painter.width("shrinks to fit", {}) * 0.8, {});
    painter.noteSurface({100, 280, 60, 40});
    painter.text("off its card", {110, 300}, {});
    painter.text("off the screen", {1200, 400}, {});
    painter.text("under", {100, 500}, {});
    painter.text("over", {120, 510}, {});
    painter.text("\u0378", {100, 600}, {}); // Unicode has given this number to no character.
  };
  CHECK(check.faultsIn({640, 360}, draw) ==
        Faults{"cut short: far too long for its room", "lacks a letter: \u0378",
               "sticks out: off its card", "sticks out: off the screen",
               "covered: under, by over"});
}

TEST_CASE_METHOD(Game, "a time from an earlier version is shown, and marked as such", "[window]") {
  TextCheck check;
  const auto shows = [&](const std::string& text) {
    const TextLog log = check.logOf({1280, 720}, [&](const DrawTarget& to) { shell.draw(to); });
    return std::count(log.messages.begin(), log.messages.end(), text) == 1;
  };
  const game::Course own{"own.level", levelOf(kLane)};
  formats::Progress progress;
  for (const std::string& id : {game::campaignCourse(0).id, own.id})
    progress.levels[id] = {.finished = true, .bestTimes = {{kEarlierVersion, 1230}}};
  progress.lastLevel = game::campaignCourse(0).id;
  state.saves.save(progress);

  shell.showTitle();
  open(Page::levels);
  CHECK(shows("0:10.25"));
  CHECK(shows("earlier version"));
  CHECK(shows("Earlier version: 0:10.25"));

  play(own);
  hold(Control::right);
  await("Level complete");
  CHECK(shows("New best!"));
  CHECK(shows("Earlier version: 0:10.25"));
}

#endif
