#include "formats/level/level_props.hpp"
#include "formats/name_order.hpp"
#include "formats/tiled/level_from_map.hpp"
#include "formats/tiled/map_writer.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

LevelText levelWith(const std::string& props) {
  return parseLevelText("@.....\n......\n######\n[props]\n" + props, "a.level");
}

} // namespace

TEST_CASE("props are read with their usual size or their own, and change no rule", "[props]") {
  const LevelText text = levelWith("Bed-Cushion 2,1\r\n\nhome-window 3, 2: WIDTH=4 flip=1 ; up\n");
  CHECK(text.props ==
        std::vector<PropText>{{"bed-cushion", {1, 0}, 3, 1}, {"home-window", {2, 1}, 4, 7, true}});
  CHECK(buildLevel(text).info().props.at(0).box == Box{kTile, 0, 4 * kTile, kTile});
  CHECK(buildLevel(text).hash() == buildLevel(levelWith("")).hash());
  CHECK(parseLevelText(writeLevelText(text), "b.level").props == text.props);

  const auto syntax = GENERATE(tiled::Syntax::xml, tiled::Syntax::json);
  const std::string file = syntax == tiled::Syntax::xml ? "a.tmx" : "a.tmj";
  const LevelText back =
      tiled::levelFromMap(tiled::readMap(tiled::writeMap(text, syntax, "a.png"), file), {});
  CHECK(back.props == text.props);
}

TEST_CASE("a bad prop is named, with its line", "[props]") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>({
      {"bed-cushon 1,1", "did you mean 'bed-cushion'"},
      {"bed-cushion 7,1", "outside the level"},
      {"bed-cushion 1,1: width=0", "from 1 to 200"},
      {"bed-cushion 1,1: size=2", "width, height and flip"},
      {"bed-cushion", "column and row"},
  }));
  CHECK_THROWS_WITH(levelWith(line), ContainsSubstring("a.level:5") && ContainsSubstring(cause));
}

TEST_CASE("names sort as people expect", "[names]") {
  std::vector<std::string> names{"10-a", "B", "2-b", "a10", "a9", "02-a", "1"};
  std::ranges::sort(names, comesBefore);
  CHECK(names == std::vector<std::string>{"1", "02-a", "2-b", "10-a", "a9", "a10", "B"});
}
