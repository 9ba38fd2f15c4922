#ifdef __linux__

#include "editing.hpp"
#include "text_check.hpp"

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Control;

namespace {

/// Opens each screen of the editor, and stops to `look` at it. What a player would have typed has
/// no small letters, so the pseudo-language lets it pass.
class EditorTour : public Editing {
public:
  explicit EditorTour(std::function<void(EditorTour&)> look) : look_(std::move(look)) {}

  void takeAll() {
    file = folder.path() / "1.LEVEL";
    edit("name: 1\nhint: 2\n\n...........\n@?=.T.X...G\n######.####\n##*###.####\n");
    awaitVerdict();
    for (const Control tool : {Control::h, Control::l, Control::r, Control::f, Control::e,
                               Control::i, Control::s, Control::k, Control::b, Control::o})
      lookAfter(tool);
    for (const int column : {1, 2, 4, 6}) {
      click(pointOf({column, 1}));
      lookAfter(Control::down, 7);
      tap(Control::escape);
    }
    tap(Control::tab);
    for (const editor::Shelf& shelf : editor::shelves()) {
      for (std::size_t shown = 0; shown < shelf.pieces.size(); shown += 24) {
        look_(*this);
        tap(Control::down, 3);
      }
      tap(Control::pageDown);
    }
    tap(Control::escape);
    menus();
  }

  void draw(const DrawTarget& target) {
    shell.resize(target.canvas.size());
    shell.update({});
    shell.draw(target);
  }

private:
  void lookAfter(Control control, int times = 1) {
    for (; times > 0; --times) {
      tap(control);
      look_(*this);
    }
  }

  void menus() {
    tap(Control::n);
    lookAfter(Control::down, 6);
    lookAfter(Control::enter);
    tap(Control::escape, 2);
    lookAfter(Control::enter, 2); // It plays, and comes back.
    lookAfter(Control::dpadUp);
    tap(Control::n);
    lookAfter(Control::padA);
    tap(Control::escape, 2);

    tap(Control::b);
    click(pointOf({8, 0}));
    lookAfter(Control::escape);
    tap(Control::up);
    lookAfter(Control::enter);
    formats::replaceFile(file, "@");
    lookAfter(Control::enter);
    lookAfter(Control::down, 2);
  }

  std::function<void(EditorTour&)> look_;
};

} // namespace

TEST_CASE("the editor's text is whole messages from the catalogue, and fits", "[window][fit]") {
  const PseudoLanguage language;
  TextCheck check;
  EditorTour{[&](EditorTour& tour) {
    INFO("on the screen " << tour.screen());
    const auto draw = [&](const DrawTarget& target) { tour.draw(target); };
    for (const view::Size size : {view::Size{640, 360}, view::Size{707, 1100}})
      CHECK(check.faultsIn(size, draw) == kNoFaults);
    TextLog log = check.logOf({1280, 720}, draw);
    std::erase_if(log.messages, [](const std::string& text) {
      return PseudoLanguage::covers(text) || findConstant(text) != nullptr || text.size() == 1 ||
             text.find("{jump}") != std::string::npos;
    });
    CHECK(log.messages == kNoFaults);
  }}.takeAll();
}

TEST_CASE("the editor's text fits in every language", "[window][languages]") {
  TextCheck check;
  for (const std::string& code : translatedLanguages()) {
    const InLanguage language{code};
    EditorTour{[&](EditorTour& tour) {
      INFO("in " << code << ", on the screen " << tour.screen());
      const auto draw = [&](const DrawTarget& target) { tour.draw(target); };
      CHECK(check.faultsIn(kCheckedSizes.front(), draw) == kNoFaults);
    }}.takeAll();
  }
}

TEST_CASE_METHOD(Desktop, "real clicks and keys make a level, and closing the window loses none",
                 "[window]") {
  const std::string level = file("mine.level").string();
  start({"edit", level});
  awaitScreen("Editing mine.level");
  keys({"9"});
  xdotool({"mousemove", "--window", window(), "320", "100"});
  waitUntil("the question for the sign's words", [&] {
    xdotool({"click", "1", "sleep", "0.3"});
    return !xdotool({"search", "--name", "^pcat - What does"}).empty();
  });
  xdotool({"type", "Hello, cat!"});
  keys({"Return"});
  awaitScreen("Editing mine.level .unsaved");
  CHECK(closeWindow() == 0);
  CHECK_FALSE(std::filesystem::exists(level));

  start({"edit", level});
  awaitScreen("Editing mine.level .unsaved");
  keys({"ctrl+s"});
  awaitScreen("Editing mine.level$");
  CHECK_THAT(formats::readFile(level), ContainsSubstring("hint: Hello, cat!\n"));
}

#endif
