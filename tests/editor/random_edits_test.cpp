#include "bench.hpp"
#include "editor/draft/header.hpp"
#include "editor/files/document.hpp"
#include "editor/testing/preview.hpp"
#include "editor/tools/objects.hpp"
#include "formats/durable_file.hpp"
#include "sim/mechanic.hpp"
#include "support/dice.hpp"
#include "support/temp_folder.hpp"

using namespace pcat;
using namespace pcat::editor;
using namespace pcat::test;

namespace {

constexpr std::string_view kLevel = "\xEF\xBB\xBF; top\r\n"
                                    "Name:  Odd  \r\n"
                                    "hint: Hello\r\n"
                                    "; before the grid\r\n"
                                    "..........D...\r\n"
                                    "..........D\r\n"
                                    "; in the grid\r\n"
                                    ".@?T.==++.D.G.\r\n"
                                    "####......####\r\n"
                                    "\r\n"
                                    "[objects]\r\n"
                                    "switch 4,3: opens=exit ; beside\r\n"
                                    "door 11,1: name=exit\r\n"
                                    "; end";
constexpr std::array kComments{"; top", "; before the grid", "; in the grid", "; beside", "; end"};
constexpr std::array kWords{"", "plain", " a: b; c=d ", "[x]", "日本語", "two\nlines", ";"};

/// Does all that the editor can, in any order and at any place.
class Monkey {
public:
  Monkey(History& history, std::uint64_t seed) : history_(history), tools_(history), dice_(seed) {}

  void act() {
    const int kind = dice_.below(12);
    if (kind < 6)
      stroke();
    else if (kind < 8)
      useSelection();
    else if (kind < 9)
      dice_.oneIn(3) ? tools_.redo() : tools_.undo();
    else
      changeInMenu();
  }

  void stop() { tools_.cancel(); }

private:
  template <typename Items>
  const auto& oneOf(const Items& items) {
    return items[dice_.below(static_cast<int>(items.size()))];
  }

  CellPos anyCell() {
    const Area area = history_.draft().area();
    return {dice_.below(area.columns() + 4) - 2, dice_.below(area.rows() + 4) - 2};
  }

  void stroke() {
    if (dice_.oneIn(2))
      tools_.take(oneOf(oneOf(shelves_).pieces));
    if (dice_.oneIn(2))
      tools_.take(static_cast<Tool>(dice_.below(static_cast<int>(Tool::settings) + 1)));
    tools_.press(anyCell(), dice_.oneIn(5));
    for (int moves = dice_.below(3); moves > 0; --moves)
      tools_.moveTo(anyCell());
    dice_.oneIn(10) ? static_cast<void>(tools_.cancel()) : tools_.release();
  }

  void useSelection() {
    tools_.take(Tool::select);
    for (int drags = 1 + dice_.below(2); drags > 0; --drags) {
      tools_.press(anyCell());
      tools_.moveTo(anyCell());
      tools_.release();
    }
    if (const std::optional<Draft> clip = tools_.copy(); clip && dice_.oneIn(2))
      tools_.hold(draftFrom(textFrom(*clip)));
    dice_.oneIn(4) ? tools_.deleteSelection() : tools_.mirror();
  }

  void changeInMenu() {
    tools_.cancel();
    Draft& draft = history_.change();
    const Constant& constant = oneOf(constants());
    if (dice_.oneIn(3))
      draft = resized(draft, Area::between(anyCell(), anyCell()).joined({{2, 1}, {6, 3}}));
    else if (dice_.oneIn(3))
      setConstant(draft, constant, dice_.oneIn(3) ? std::nullopt : std::optional{constant.max});
    else if (dice_.oneIn(3))
      setValue(draft, "name", oneOf(kWords));
    else
      draft.area().forEachCell([&](CellPos cell) { choose(draft, cell); });
    history_.commit();
  }

  void choose(Draft& draft, CellPos cell) {
    if (!hasChoices(draft.tile(cell)) || !dice_.oneIn(3))
      return;
    if (draft.tile(cell) == Tile::sign)
      return draft.setDetails(cell, {.words = tidied(oneOf(kWords))});
    const std::span<const Setting> settings = mechanicOf(draft.tile(cell)).settings;
    const Setting& setting = oneOf(settings);
    setSetting(draft, cell, setting.name,
               !setting.takesWord()      ? std::to_string(setting.max)
               : setting.choices.empty() ? std::string(oneOf(kWords))
                                         : std::string(oneOf(setting.choices)));
  }

  History& history_;
  Workbench tools_;
  Dice dice_;
  std::vector<Shelf> shelves_ = shelves();
};

} // namespace

TEST_CASE("any run of edits survives a save, undoes to the start, and redoes to the end") {
  const int seed = GENERATE(range(0, 60));
  CAPTURE(seed);
  const TempFolder folder;
  const formats::Folders folders{folder.path() / "config", folder.path() / "data"};
  const std::string file = (folder.path() / "a.level").string();
  formats::replaceFile(file, kLevel);
  Document document{file, folders};
  History& history = document.history();
  const Draft start = history.draft();

  Monkey monkey{history, static_cast<std::uint64_t>(seed)};
  for (int edit = 0; edit < 80; ++edit) {
    monkey.act();
    REQUIRE(history.draft().find(Tile::start).size() == 1);
    REQUIRE(previewOf(textOf(history.draft())).level->columns() ==
            history.draft().area().columns());
  }
  monkey.stop();
  while (history.canRedo())
    history.redo();
  Draft end = history.draft();
  REQUIRE(end != start);

  REQUIRE(document.save());
  Draft reopened = Document{file, folders}.draft();
  reopened.origin = end.origin;
  CHECK(textFrom(reopened) == textFrom(end));
  CHECK(reopened == end);
  for (const char* comment : kComments)
    CHECK_THAT(formats::readFile(file), ContainsSubstring(std::string(comment) + "\r\n"));

  while (history.canUndo())
    history.undo();
  CHECK(history.draft() == start);
  REQUIRE(document.save());
  CHECK(formats::readFile(file) == kLevel);

  while (history.canRedo())
    history.redo();
  CHECK(history.draft() == end);
}

TEST_CASE("every built-in level means the same after a trip through the editor") {
  for (const formats::BuiltInLevel& builtIn : formats::builtInLevels()) {
    CAPTURE(builtIn.id);
    const Level level = buildLevel(formats::loadLevelText(builtIn.id));
    const Draft draft = draftFrom(builtIn.text);
    const Level again = buildLevel(textOf(draft));
    CHECK(again.hash() == level.hash());
    CHECK(again.info().hints == level.info().hints);
    CHECK(again.info().props.size() == level.info().props.size());
  }
}
