#include "editing.hpp"
#include "editor/files/new_levels.hpp"
#include "support/dice.hpp"

using namespace pcat;
using namespace pcat::ui;
using namespace pcat::test;
using game::Control;

namespace {

constexpr std::string_view kYard = "........\n@......G\n########\n";

} // namespace

TEST_CASE_METHOD(Editing, "the mouse paints and erases, and the keys undo, redo and save") {
  edit(kYard);
  drag(pointOf({2, 0}), pointOf({4, 0}));
  shell.feed({Kind::back, pointOf({3, 0})});
  shell.feed({Kind::otherReleased, pointOf({3, 0})});
  CHECK(screen() == "Editing 1.level (unsaved)");
  CHECK(saved() == "..#.#...\n@......G\n########\n");
  CHECK(screen() == "Editing 1.level");
  chord(Control::leftCtrl, Control::z);
  click(pointOf(Command::undo));
  CHECK(saved() == kYard);
  chord(Control::leftCtrl, Control::y);
  CHECK(saved().starts_with("..###..."));
}

TEST_CASE_METHOD(Editing, "a pad chooses from the palette, paints and undoes") {
  edit(kYard);
  shell.feed({Kind::moved, pointOf({2, 0})});
  for (const Control control : {Control::padY, Control::dpadRight, Control::padA})
    tap(control);
  hold(Control::padA);
  tap(Control::dpadRight, 2);
  release(Control::padA);
  CHECK(saved().starts_with("..///..."));
  tap(Control::padB);
  CHECK(saved() == kYard);
}

TEST_CASE_METHOD(Editing, "a new sign asks for its words, in any script") {
  edit(kYard);
  tap(Control::digit9);
  click(pointOf({3, 1}));
  shell.type("Привет, 猫猫");
  tap(Control::backspace);
  typeAndEnter("!");
  CHECK(saved() == "hint: Привет, 猫!\n\n........\n@..?...G\n########\n");
}

TEST_CASE_METHOD(Editing, "all that a menu changes is one step of undo") {
  edit("........\n@..=...G\n########\n");
  tap(Control::o);
  click(pointOf({3, 1}));
  tap(Control::right, 3);
  tap(Control::escape);
  CHECK(saved().ends_with("lift 4,2: speed=20\n"));
  chord(Control::leftCtrl, Control::z);
  CHECK_FALSE(editor->desk().history().canUndo());

  tap(Control::n);
  tap(Control::enter);
  typeAndEnter("Mine");
  tap(Control::down, 2);
  tap(Control::right);
  tap(Control::escape);
  CHECK(saved().starts_with("name: Mine\nworld: rooftops\n"));
}

TEST_CASE_METHOD(Editing, "a handle grows the level, and what is on the screen stays put") {
  edit(kYard);
  const Point cat = pointOf({0, 1});
  const Point handle = editor->edges().handleOf({-1, 0}).centre();
  drag(handle, handle - (pointOf({2, 1}) - cat));
  CHECK(saved() == "..........\n..@......G\n##########\n");
  CHECK(pointOf({2, 1}) == cat);
}

TEST_CASE_METHOD(Editing, "a selection goes through the clipboard as a level's text") {
  edit("../\\....\n@......G\n########\n");
  tap(Control::s);
  drag(pointOf({1, 0}), pointOf({2, 0}));
  chord(Control::leftCtrl, Control::c);
  CHECK(state.clipboard.read() == "./\n");
  chord(Control::leftCtrl, Control::v);
  tap(Control::m);
  click(pointOf({6, 0}));
  CHECK(saved().starts_with("../\\.\\..\n"));
}

TEST_CASE_METHOD(Editing, "the pad shakes in a test as it does in play") {
  edit("........\n@^.....G\n########\n");
  tap(Control::enter);
  hold(Control::right);
  frames(20);
  CHECK(state.pads.takeRumble().strength > 0);
}

TEST_CASE_METHOD(Editing, "one key plays and returns, leaves the path, and earns nothing") {
  edit(kYard);
  shell.feed({Kind::moved, pointOf({4, 1})});
  const bool fromPointer = GENERATE(false, true);
  fromPointer ? chord(Control::leftShift, Control::enter) : tap(Control::enter);
  CHECK(screen() == "Testing 1.level");
  hold(Control::right);
  frames(6);
  release(Control::right);
  tap(Control::enter);
  CHECK(screen() == "Editing 1.level");
  const std::vector<Vec>& trail = editor->desk().trail;
  REQUIRE(trail.size() > 10);
  CHECK(cellPosOf(trail.front()) == CellPos{fromPointer ? 4 : 0, 1});
  CHECK(trail.back().x > trail.front().x);

  tap(Control::enter);
  hold(Control::right);
  await("Editing");
  CHECK(state.saves.progress().levels.empty());
}

TEST_CASE_METHOD(Editing, "the verdict follows each stroke, and a click takes its par") {
  edit(kYard);
  awaitVerdict();
  const Rect card = editor->findings().card();
  click({card.centre().x, card.bottom() - 15});
  CHECK(saved().starts_with("par: 1\n"));
  drag(pointOf({4, 0}), pointOf({4, 1}));
  awaitVerdict();
  CHECK(editor->findings().verdict()->answer == editor::Verdict::Answer::noWay);
}

TEST_CASE_METHOD(Editing, "saving over a change from outside asks first") {
  edit(kYard);
  click(pointOf({2, 0}));
  formats::replaceFile(file, "@G\n");
  CHECK(saved() == "@G\n");
  CHECK(screen() == "The file has changed");
  tap(Control::enter);
  CHECK(screen() == "Editing 1-2.level");
  CHECK(formats::readFile(file) == "@G\n");
}

TEST_CASE_METHOD(Editing, "leaving asks about unsaved work") {
  edit(kYard);
  click(pointOf({2, 0}));
  for (const Control control : {Control::escape, Control::up, Control::enter})
    tap(control);
  CHECK(screen() == "Save your changes?");
  tap(Control::enter);
  await("Your levels");
  CHECK(formats::readFile(file).starts_with("..#"));
}

TEST_CASE_METHOD(Editing, "the window closes only if the work is safe somewhere") {
  const bool blocked = GENERATE(false, true);
  create_directories(state.saves.folders().data);
  if (blocked)
    formats::replaceFile(state.saves.folders().data / "unsaved", "a file in the folder's place");
  edit(kYard);
  shell.feed({Kind::pressed, pointOf({2, 0})});
  shell.quit();
  CHECK(shell.quitting() == !blocked);
  if (blocked)
    CHECK(screen() == "Your work is not safe");
  else
    CHECK(editor::Document{file.string(), state.saves.folders()}.text().starts_with("..#"));
}

TEST_CASE_METHOD(Editing, "whatever is pressed, dragged and typed, what is saved opens again") {
  using enum Control;
  constexpr std::array kKeys{b,    h,    l,        r,      f,    e,    i,      s,     s,
                             k,    o,    n,        m,      j,    c,    v,      x,     z,
                             y,    a,    digit7,   digit9, tab,  del,  escape, enter, right,
                             left, down, pageDown, minus,  padA, padX, padB,   dpadUp};
  constexpr std::array kKinds{Kind::moved, Kind::moved,         Kind::pressed,  Kind::released,
                              Kind::back,  Kind::otherReleased, Kind::wheelDown};
  const int seed = GENERATE(range(0, 4));
  CAPTURE(seed);
  Dice dice{static_cast<std::uint64_t>(seed)};
  edit(editor::starterText("1"));
  for (int move = 0; move < 600; ++move) {
    const Control key = kKeys[dice.below(kKeys.size())];
    if (screen() == "Editor")
      tap(escape); // Its last row would leave.
    else if (dice.oneIn(3))
      dice.oneIn(3) ? chord(leftCtrl, key) : tap(key);
    else if (dice.oneIn(10))
      shell.type("é");
    else
      shell.feed(
          {kKinds[dice.below(kKinds.size())], {1.0 * dice.below(1280), 1.0 * dice.below(720)}});
  }
  shell.quit();
  REQUIRE(shell.quitting());
  const editor::Document reopened{file.string(), state.saves.folders()};
  CHECK(reopened.text() == editor->desk().document->text());
  CHECK(reopened.text() != editor::starterText("1"));
}
