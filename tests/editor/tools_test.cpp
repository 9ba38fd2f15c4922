#include "bench.hpp"
#include "editor/draft/header.hpp"
#include "editor/testing/preview.hpp"
#include "editor/tools/objects.hpp"
#include "formats/level/level_props.hpp"

#include <set>

using namespace pcat;
using namespace pcat::editor;
using namespace pcat::test;

TEST_CASE("the palette has each tile, zone, look and prop once, under a name of its own") {
  std::set<std::string> names;
  std::size_t count = 0;
  for (const Shelf& shelf : shelves())
    for (const Piece& piece : shelf.pieces) {
      names.insert(std::string(shelf.name.english) + nameOf(piece));
      ++count;
    }
  constexpr std::size_t kBlanks = 3;
  CHECK(count ==
        kTileKinds.size() + kZones.size() + kLooks.size() - kBlanks + formats::propKinds().size());
  CHECK(names.size() == count);
}

TEST_CASE("a quick stroke leaves no gaps, and is one step of undo") {
  Bench bench{"@.....\n......"};
  bench.drag({0, 1}, {5, 1});
  CHECK(bench.rows() == Rows{"@.....", "######"});
  bench.tools.undo();
  CHECK(bench.rows() == Rows{"@.....", "......"});
  CHECK_FALSE(bench.history.canUndo());
  bench.tools.redo();
  CHECK(bench.rows() == Rows{"@.....", "######"});
}

TEST_CASE("a line and a rectangle follow the pointer until it is let go") {
  Bench bench{"@.....\n......\n......"};
  bench.use(Tool::rectangle, Tile::ice);
  bench.tools.press({1, 0});
  bench.tools.moveTo({5, 2});
  bench.tools.moveTo({2, 1});
  bench.tools.release();
  CHECK(bench.rows() == Rows{"@II...", ".II...", "......"});
  bench.use(Tool::line, Tile::fish);
  bench.drag({0, 2}, {5, 0});
  CHECK(bench.rows() == Rows{"@II.**", ".I**..", "**...."});
}

TEST_CASE("a fill stays in its space, and water stays under the pointer") {
  Bench bench{"@.....\n#...#.\n#...#.\n######"};
  bench.tools.take(Piece{Layer::zones, '~'});
  bench.tools.take(Tool::fill);
  bench.click({2, 1});
  CHECK(bench.rows(Layer::zones) == Rows{"......", ".~~~..", ".~~~..", "......"});
  bench.use(Tool::fill, Tile::ice);
  bench.click({0, 3});
  CHECK(bench.rows() == Rows{"@.....", "I...I.", "I...I.", "IIIIII"});
}

TEST_CASE("there is always one cat") {
  Bench bench{"@...\n####"};
  bench.drag({1, 0}, {0, 0});
  bench.drag({0, 0}, {0, 0}, true);
  CHECK(bench.rows()[0] == "@#..");
  bench.use(Tool::rectangle, Tile::start);
  bench.drag({2, 0}, {3, 0});
  CHECK(bench.rows()[0] == ".#.@");
  bench.use(Tool::brush, Tile::block);
  bench.drag({3, 0}, {2, 0});
  CHECK(bench.rows()[0] == ".#@.");
}

TEST_CASE("the ground brush chooses steep slopes, gentle ones and ceilings") {
  Bench bench{"@...........\n............\n............\n............\n############"};
  bench.tools.take(Tool::ground);
  bench.drag({1, 3}, {3, 1});
  bench.drag({4, 1}, {9, 3});
  CHECK(bench.rows() ==
        Rows{"@...........", ".../#\\......", "../###cd....", "./######cd..", "############"});

  Bench cave{"@.....\n######\n######\n######\n######\n######"};
  cave.tools.take(Tool::ground);
  cave.drag({0, 4}, {5, 4}, true);
  cave.drag({2, 3}, {3, 3}, true);
  CHECK(cave.rows()[3] == "#F..7#");
}

TEST_CASE("picking takes up what is there") {
  Bench bench{"@S\n##"};
  bench.tools.take(Tool::pick);
  bench.click({1, 0});
  CHECK(bench.tools.piece() == Piece::of(Tile::spring));
  CHECK(bench.tools.tool() == Tool::brush);
}

TEST_CASE("words and settings move, copy and mirror with their objects") {
  Bench bench{
      "hint: one\nhint: два\n\n@?/=..?.....\n############\n\n[objects]\nlift 4,1: speed=90"};
  bench.tools.take(Tool::select);
  bench.drag({1, 0}, {8, 0});
  CHECK(textFrom(bench.draft()).starts_with("hint: два\nhint: one\n"));

  bench.tools.cancel();
  bench.drag({4, 0}, {2, 0});
  bench.tools.mirror();
  CHECK(bench.rows()[0] == "@..=\\.?.?...");
  bench.tools.hold(bench.tools.copy().value_or(Draft{}));
  bench.click({10, 0});
  CHECK(bench.rows()[0] == "@..=\\.?.?.=\\");
  CHECK(settingOf(bench.draft(), {3, 0}, "speed") == "90");
  CHECK(settingOf(bench.draft(), {10, 0}, "speed") == "90");
}

TEST_CASE("a thing that is dragged leaves its water behind, and never leaves the level") {
  Bench bench{"@*..\n####\n\n[zones]\n.~"};
  bench.tools.take(Tool::select);
  bench.drag({1, 0}, {40, -7});
  CHECK(bench.rows()[0] == "@..*");
  CHECK(bench.rows(Layer::zones)[0] == ".~..");
}

TEST_CASE("a dragged link opens that door and no other, even once the door is cut down") {
  Bench bench{"....D.D\n@T..D.D\n#######"};
  bench.tools.take(Tool::link);
  bench.drag({1, 1}, {6, 1});
  bench.drag({6, 0}, {6, 0}, true);
  const Preview preview = previewOf(textOf(bench.draft()));
  CHECK(preview.faults.empty());
  REQUIRE(preview.links.size() == 1);
  CHECK(preview.links[0].to == CellPos{6, 1});
}

TEST_CASE("a track is straight, and takes the place of the old one") {
  Bench bench{"......\n......\n@==++.\n######"};
  bench.tools.take(Tool::link);
  bench.drag({1, 2}, {3, 0});
  CHECK(bench.rows() == Rows{"..+...", "..+...", "@==...", "######"});
}

TEST_CASE("a level grows on any side with its ground, and its objects keep their places") {
  const Draft draft = draftFrom("@=\n#I\n\n[objects]\nlift 2,1: speed=90");
  const Draft grown = resized(draft, {{-1, -1}, {2, 2}});
  CHECK(grown.grid(Layer::tiles).lines() == Rows{"....", ".@=.", "##II", "##II"});
  CHECK(settingOf(grown, {2, 1}, "speed") == "90");
  CHECK(resized(grown, {{1, 1}, {2, 2}}) == draft);
  CHECK(resized(draft, {{1, 0}, {1, 1}}).tile({0, 0}) == Tile::start);
  CHECK_FALSE(isAllowedSize({{0, 0}, {2000, 2000}}));
}

TEST_CASE("a level's own constants change one at a time, and keep their comment") {
  Draft draft = draftFrom("tuning: gravity=500 run_speed=100 ; floaty\n@");
  setConstant(draft, *findConstant("gravity"), 700);
  CHECK(valueOf(draft, "tuning") == "gravity=700 run_speed=100 ; floaty");
  setConstant(draft, *findConstant("run_speed"), std::nullopt);
  CHECK(valueOf(draft, "tuning") == "gravity=700 ; floaty");
}

TEST_CASE("an unfinished level can be shown, with each fault in its place") {
  const Preview preview = previewOf(textOf(draftFrom("...K.\n.....\n.....\n#####")));
  REQUIRE(preview.faults.size() == 2);
  CHECK_THAT(preview.faults[0].cause, ContainsSubstring("no cat"));
  CHECK(preview.faults[1].cell == CellPos{3, 0});

  const std::string lifts(400, '=');
  CHECK(previewOf(textOf(draftFrom("@\n" + lifts + '\n' + lifts))).faults.size() < 20);
}
