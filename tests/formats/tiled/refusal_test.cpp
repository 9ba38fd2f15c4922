// Maps that cannot be played are refused with their file, line and cause.

#include "desk.hpp"
#include "support/repeated.hpp"

using namespace pcat::test;

namespace {

std::string packed(const std::string& compression, const std::string& data) {
  return fmt::format("<layer name='a'><data encoding='base64' compression='{}'>{}</data></layer>",
                     compression, data);
}

} // namespace

TEST_CASE("a map that is not seen from the side is refused", "[tiled]") {
  const std::string orientation = GENERATE("isometric", "hexagonal", "staggered");
  CHECK_THROWS_WITH(Desk().load("\n<map orientation='" + orientation + "'/>"),
                    ContainsSubstring("map.tmx:2: the map's orientation is '" + orientation));
}

TEST_CASE("a missing or wrong tileset or template is named", "[tiled]") {
  const Desk desk;
  desk.write("other.tsx", "<html/>");
  CHECK_THROWS_WITH(desk.load(tmj(1, 1, "\n\n\"tilesets\": [{\"source\": \"gone.tsx\"}]")),
                    ContainsSubstring("map.tmj:3: the tileset 'gone.tsx' is missing"));
  CHECK_THROWS_WITH(desk.load(tmx(1, 1, objects("a", "<object template='gone.tx'/>"))),
                    ContainsSubstring("the template 'gone.tx' is missing"));
  CHECK_THROWS_WITH(desk.load(tmx(1, 1, "<tileset source='other.tsx'/>")),
                    ContainsSubstring("other.tsx:1: this is not a Tiled tileset"));
  CHECK_THROWS_WITH(desk.load(tmx(1, 1, kTileset + tiles("a", "3"))),
                    ContainsSubstring("tile 3, which is in no tileset"));
}

TEST_CASE("damaged data is refused with its cause", "[tiled]") {
  const auto [layer, cause] = GENERATE(table<std::string, std::string>({
      {tiles("a", "1,1,1"), "holds 3 cells where its size says 6"},
      {tiles("a", "1,1,1,1,1,1,1"), "more cells than its size says"},
      {tiles("a", "1,1,x,1,1,1"), "has 'x' where"},
      {tiles("a", "1,1,-1,1,1,1"), "has '-1' where"},
      {tiles("a", "1,1,4294967296,1,1,1"), "has '4294967296' where"},
      {packed("", "AAAA!AAA"), "'!', which is not base64"},
      {packed("zlib", "eNpjYIAAJgaGBkYgDcMA"), "cannot be decompressed: it ends early"},
      {packed("zlib", "eNpjYIAAJgaGBkYgDcMABtABhg=="), "cannot be decompressed"},
      {packed("zstd", "KLUv/QRojQAAgkEDCODp"), "cannot be decompressed"},
      {packed("lzma", "AAAA"), "unknown compression 'lzma'"},
      // These two unpack to 5,000 cells.
      {packed("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"), "more cells"},
      {packed("zstd", "KLUv/QRoRQAACAABABzODoTgtHy3"), "more cells"},
      {"<layer width='three'><data>1</data></layer>", "width is 'three', which is not a number"},
      {"<layer offsetx='1e300'/>", "past the limit"},
      {"<layer>", "the XML is damaged"},
  }));
  CHECK_THROWS_WITH(Desk().load(tmx(3, 2, kTileset + layer)), ContainsSubstring(cause));
}

TEST_CASE("a file that is no map is refused", "[tiled]") {
  const Desk desk;
  CHECK_THROWS_WITH(desk.load(""), ContainsSubstring("the file is empty"));
  CHECK_THROWS_WITH(desk.load("@..G"), ContainsSubstring("not a Tiled file"));
  CHECK_THROWS_WITH(desk.load(R"({"name": "a package"})"), ContainsSubstring("not a Tiled map"));
  CHECK_THROWS_WITH(desk.load("{\n\"width\": 3,\n]"), ContainsSubstring(":3: the JSON is damaged"));
  CHECK_THROWS_WITH(desk.load(tmx(0, 5, "")), ContainsSubstring("size is 0 x 5"));
}

TEST_CASE("a size past the limit is refused before any data is unpacked", "[tiled]") {
  const Desk desk;
  const std::string neverRead = packed("zlib", "!");
  CHECK_THROWS_WITH(desk.load(tmx(30'001, 1, neverRead)), ContainsSubstring("too large"));
  CHECK_THROWS_WITH(desk.load(tmx(2001, 2000, neverRead)), ContainsSubstring("too large"));
  CHECK_THROWS_WITH(
      desk.load(tmx(1, 1, "<layer width='4294967296' height='4294967296'><data>!</data></layer>")),
      ContainsSubstring("too large"));
  CHECK_THROWS_WITH(desk.load(tmx(2000, 2000, repeated(neverRead, 17))),
                    ContainsSubstring("past the limit"));
  CHECK_THROWS_WITH(desk.load(R"(<map infinite="1" tilewidth="8" tileheight="8"><layer><data>
    <chunk x="-16000" width="16" height="16">!</chunk>
    <chunk x="16000" width="16" height="16">!</chunk></data></layer></map>)"),
                    ContainsSubstring(":3: the level is too large at 32016 x 16"));
}

TEST_CASE("files that name each other, and endless nesting, are refused", "[tiled]") {
  const Desk desk;
  desk.write("loop.tx", "<template><tileset source='loop.tsx'/><object/></template>");
  desk.write("loop.tsx", "<tileset><tile>" + objects("", "<object template='./loop.tx'/>") +
                             "</tile></tileset>");
  CHECK_THROWS_WITH(desk.load(tmx(1, 1, "<tileset source='loop.tsx'/>")),
                    ContainsSubstring("without end"));
  CHECK_THROWS_WITH(
      desk.load(tmx(1, 1, repeated("<group>", 50'000) + repeated("</group>", 50'000))),
      ContainsSubstring("nested past the limit"));
  CHECK_THROWS_WITH(desk.load("{\"layers\": " + repeated("[", 50'000)),
                    ContainsSubstring("nested past the limit"));
}
