// The Tiled format as its reference defines it, in XML and in JSON.

#include "desk.hpp"

using namespace pcat::test;

namespace {

const std::string kJsonTileset = R"("tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32,
  "tiles": [{"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 32, "polygon":
    [{"x": 0, "y": 0}, {"x": 32, "y": -32}, {"x": 32, "y": 0}]}]}}]}])";

} // namespace

TEST_CASE("every encoding of a layer gives the same cells", "[tiled]") {
  const Desk desk;
  const std::string expected = R"(@.\ ###)";

  SECTION("CSV, XML elements and a JSON array") {
    CHECK(desk.grid(tmx(3, 2, kTileset + tiles("a", "\r\n0, 0,2147483650,\r\n1,1,1\r\n"))) ==
          expected);
    CHECK(desk.grid(tmx(3, 2, kTileset + R"(<layer><data><tile/><tile gid="0"/>
      <tile gid="2147483650"/><tile gid="1"/><tile gid="1"/><tile gid="1"/></data></layer>)")) ==
          expected);
    CHECK(desk.grid(tmj(3, 2, kJsonTileset + R"(, "layers": [
      {"type": "tilelayer", "data": [0, 0, 2147483650, 1, 1, 1]}])")) == expected);
  }
  SECTION("base64, raw or compressed") {
    const auto [compression, data] = GENERATE(table<std::string, std::string>({
        {"", "AAAAAAAAAAACAACAAQAAAAEAAAABAAAA"},
        {"zlib", "eNpjYIAAJgaGBkYgDcMABtAAhg=="},
        {"gzip", "H4sIAAAAAAACA2NggAAmBoYGRiANwwDA4bhrGAAAAA=="},
        {"zstd", "KLUv/QRojQAAgkEDCODpAADDbJkC772M/wArU/zi"},
    }));
    const std::string xml =
        fmt::format("<layer><data encoding='base64' compression='{}'>\n {}\n</data></layer>",
                    compression, data);
    const std::string json = fmt::format(R"(, "layers": [{{"data": "{}", "type": "tilelayer",
      "compression": "{}", "encoding": "base64"}}])",
                                         data, compression);
    CHECK(desk.grid(tmx(3, 2, kTileset + xml)) == expected);
    CHECK(desk.grid(tmj(3, 2, kJsonTileset + json)) == expected);
  }
}

TEST_CASE("flips turn a collision shape, the diagonal one first", "[tiled]") {
  // A wedge in the lower left is changed by every flip, and by their order.
  const std::string wedge = R"(<tileset firstgid="1"><tile id="0"><objectgroup><object>
    <polygon points="0,0 32,32 0,32"/></object></objectgroup></tile></tileset>)";
  std::string csv = "0";
  for (unsigned flags = 0; flags < 16;
       ++flags) // From the top: horizontal, vertical, diagonal, hex.
    csv += "," + std::to_string(flags << 28 | 1);
  CHECK(Desk().grid(tmx(17, 1, wedge + tiles("a", csv) + kCatInCorner)) == R"(@\\77FF////FF77\\)");
}

TEST_CASE("tilesets are found beside the file that names them, and by their first gid", "[tiled]") {
  const Desk desk;
  desk.write("sets/images.tsx", R"(<tileset tilewidth="200" tileheight="200" tilecount="1">
    <tile id="7"><image width="64" height="64" source="a.png"/><objectgroup><object>
      <polygon points="0,0 64,64 0,64"/></object></objectgroup></tile></tileset>)");
  desk.write("sets/more.tsj", R"({"tilewidth": 8, "tileheight": 8, "tiles": [{"id": 0,
    "objectgroup": {"objects": [{"width": 8, "height": 2}]}}]})");
  const std::string sets = R"(<tileset firstgid="50" source="sets\more.tsj"/>)" + kTileset +
                           R"(<tileset firstgid="10" source="sets/../sets/images.tsx"/>)";
  CHECK(desk.grid(tmx(4, 1, sets + tiles("a", "0,2,17,50") + kCatInCorner)) == R"(@/\-)");
}

TEST_CASE("an infinite map is as large as its chunks, whatever its header says", "[tiled]") {
  const Desk desk;
  CHECK(desk.grid(R"(<map infinite="1" width="999999" height="0" tilewidth="32" tileheight="32">)" +
                  kTileset + R"(<layer name="ground"><data encoding="csv">
    <chunk x="2" y="0" width="2" height="1">1,2</chunk>
    <chunk x="-2" y="-2" width="2" height="2">0,0,1,1</chunk></data></layer>
    <objectgroup><object name="spawn" x="-16" y="-40"/></objectgroup></map>)") ==
        ".@.... ##.... ....#/");
  CHECK(desk.grid(tmj(1, 1, kJsonTileset + R"(, "infinite": true, "layers": [{"type": "tilelayer",
    "startx": -2, "starty": -2, "x": 0, "y": 0, "chunks": [
      {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 1, 2]}]}])")) == "@. #/");
}

TEST_CASE("the offsets of nested groups add up, for tiles and for objects", "[tiled]") {
  const std::string groups = R"(<group offsetx="32"><group offsetx="32" offsety="32">)" +
                             tiles("Ground", "1,0,0,0, 0,0,0,0") +
                             objects("", R"(<object type="player" x="8" y="-8"/>)") +
                             "</group></group>";
  CHECK(Desk().grid(tmx(4, 2, kTileset + groups)) == "..@. ..#.");
}

TEST_CASE("empty layers and image layers change nothing", "[tiled]") {
  const std::string empty = R"(<layer name="wall"/><layer name="solid"><data encoding="base64"/>
    </layer><objectgroup name="collision"/><imagelayer name="main"/><group/>)";
  CHECK(Desk().grid(tmx(1, 2, kTileset + empty + tiles("ground", "0,1"))) == "@ #");
}

TEST_CASE("a tile object hangs from its bottom-left corner, unless its tileset differs",
          "[tiled]") {
  const std::string crate =
      objects("ground", R"(<object gid="1" x="64" y="32" width="64" height="32"/>)");
  const std::string fromTopRight = R"(<tileset firstgid="1" objectalignment="topright"/>)";
  CHECK(Desk().grid(tmx(4, 2, kTileset + crate + kCatInCorner)) == "@.## ....");
  CHECK(Desk().grid(tmx(4, 2, fromTopRight + crate + kCatInCorner)) == "@... ##..");
}

TEST_CASE("a template has its own first gid and folder, and its objects can overrule it",
          "[tiled]") {
  const Desk desk;
  desk.write("sets/ramp.tsx", kTileset);
  desk.write("templates/ramp.tx", R"(<template><tileset firstgid="40" source="../sets/ramp.tsx"/>
    <object gid="41" width="32" height="32"/></template>)");
  desk.write("templates/cat.tj", R"({"type": "template", "object": {"class": "Hero"}})");
  CHECK(desk.grid(tmx(5, 1, R"(<tileset firstgid="1"/>)" + objects("ground", R"(
    <object template="templates/ramp.tx" x="0" y="32"/>
    <object template="templates/ramp.tx" x="32" y="32" gid="1" width="64"/>
    <object template="templates/cat.tj" x="140" y="10"/>)"))) == "/##.@");
}

TEST_CASE("JSON from before Tiled 1.2 keeps its shapes and properties", "[tiled]") {
  const pcat::formats::LevelText level = Desk().load(tmj(3, 1, R"("version": 1,
    "properties": {"name": "Old", "par": 12.5},
    "tilesets": [{"firstgid": 1, "tileproperties": {"0": {"pcat": "@"}, "1": {"pcat": "G"}},
      "tiles": {"2": {"objectgroup": {"objects": [{"width": 32, "height": 4}]}}}}],
    "layers": [{"type": "tilelayer", "data": [1, 2, 3]}])"));
  CHECK(pcat::formats::writeLevelText(level) == "name: Old\npar: 12.5\n\n@G-\n");
}

TEST_CASE("a map is read with a byte order mark, and under any name", "[tiled]") {
  const Desk desk;
  const std::string map = tmx(1, 2, kTileset + tiles("a", "0,1"));
  const std::string json = tmj(1, 2, kJsonTileset + R"(, "layers": [{"data": [0, 1]}])");
  for (const std::string& file :
       {desk.write("A.TMX", "\xEF\xBB\xBF" + map), desk.write("a.json", "\xEF\xBB\xBF\r\n" + json),
        desk.write("a.xml", "<?xml version='1.0'?>" + map)})
    CHECK(pcat::formats::loadLevelText(file).rows == std::vector<std::string>{"@", "#"});
}
