#include "formats/input_error.hpp"
#include "formats/level/level_text.hpp"
#include "support/catch.hpp"

using namespace pcat;
using namespace pcat::formats;

namespace {

Level levelFrom(std::string_view text) { return buildLevel(parseLevelText(text, "my.level")); }

} // namespace

TEST_CASE("a level has a header and a grid whose short rows are padded", "[level]") {
  const Level level = levelFrom(
      "; hello\nname: One: Two\nform: flap\nworld: pond\npar: 1.5\nauthor: me\n\n *\n@ G\n####\n");
  REQUIRE(level.info().name == "One: Two");
  REQUIRE(level.info().form == Form::flap);
  REQUIRE(level.info().theme == Theme::pond);
  REQUIRE(level.info().par == 180);
  REQUIRE(level.columns() == 4);
  REQUIRE(level.rows() == 3);
  REQUIRE(level.tile({1, 0}) == Tile::fish);
  REQUIRE(level.tile({3, 1}) == Tile::air);
}

TEST_CASE("a level reads the same however it was saved", "[level]") {
  const std::string text = GENERATE(
      as<std::string>{}, "form: ball\r\n\r\n@.G\r\n###\r\n", "form: ball\r\r@.G\r###",
      "\xEF\xBB\xBF"
      "form: ball\n@.G\n###",
      "\n\n  Form :  BALL \n \n\n@.G  \n###\t\n  \n\n", "form: ball\n@ G\n; between\n###\n");
  REQUIRE(levelFrom(text).hash() == levelFrom("form: ball\n@.G\n###").hash());
}

TEST_CASE("spaces and blank lines inside a grid are air", "[level]") {
  REQUIRE(levelFrom(" @  \n\n##").hash() == levelFrom(".@..\n....\n##..").hash());
}

TEST_CASE("a bad level is refused with its file, line and cause", "[level]") {
  using namespace std::string_literals;
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "my.level:1: the level has no grid"},
      {"\n..\n##", "my.level:2: the level has no cat"},
      {"@\n.@", "my.level:2: a second cat"},
      {"@\n.é", "my.level:2: unknown glyph 'é' in column 2"},
      {"@\n\t#", "my.level:2: unknown glyph '\\x09' in column 1: a tab"},
      {"form: swim\n@", "my.level:1: unknown form 'swim': use one of walk, flap, ball"},
      {"form: flap\nform: ball\n@", "my.level:2: 'form' is given twice"},
      {"par: 1,5\n@", "my.level:1: par is a time in seconds"},
      {"@\nname: Late", "my.level:2: 'key: value' lines go above the grid"},
      {"@?", "my.level:1: this sign '?' has nothing to say"},
      {"@\n+=+", "my.level:2: two tracks of the same length"},
      {"@\n=========", "my.level:2: a lift is at most 8 tiles wide"},
      {"\xFF\xFE@\0"s, "my.level:1: this is UTF-16"},
      {"@" + std::string(30'000, '.'), "my.level:1: the level is too large"},
      {"@" + std::string(2000, '.') + std::string(1999, '\n') + "#",
       "my.level:2000: the level is too large"},
  }));
  REQUIRE_THROWS_WITH(levelFrom(text), ContainsSubstring(message));
}

TEST_CASE("a written level reads back the same", "[level]") {
  const std::string text = "; a note\nname: Été\nhint: Press {jump}\nmood: sunny\n\n@?.\n###\n";
  REQUIRE(writeLevelText(parseLevelText(text, "my.level")) == text);
}
