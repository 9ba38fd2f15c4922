// How a map becomes a level: which layers are terrain, which shapes they take, where the cat is.

#include "desk.hpp"

#include "formats/tiled/tileset_writer.hpp"

using namespace pcat::test;

namespace {

/// The glyph of a tile with these collision objects.
char glyphFor(const std::string& shapes, unsigned flags = 0) {
  const std::string tileset = R"(<tileset firstgid="1" tilewidth="64" tileheight="64">
    <tile id="0"><objectgroup>)" +
                              shapes + "</objectgroup></tile></tileset>";
  return Desk().grid(
      tmx(2, 1, tileset + tiles("a", fmt::format("0,{}", flags | 1)) + kCatInCorner))[1];
}

std::string polygon(const std::string& points) {
  return "<object><polygon points='" + points + "'/></object>";
}

std::string laid(int columns, int rows, const std::string& body) {
  return Desk().grid(tmx(columns, rows, kTileset + objects("collision", body) + kCatInCorner));
}

const std::string kOwnTilesetAt100 =
    R"(<tileset firstgid="100" source=")" PCAT_SOURCE_DIR R"(/assets/tiled/pcat.tsx"/>)";

unsigned ownGid(char glyph) {
  return 99 + pcat::formats::tiled::gidOf(static_cast<pcat::Tile>(glyph));
}

} // namespace

TEST_CASE("terrain is each layer whose whole name says so", "[tiled]") {
  const std::string name =
      GENERATE("collision", "Solids", "GROUND", "terrain", "Platforms", "wall", "Main");
  const std::string layers = tiles("background", "1,1,1, 1,1,1") + tiles(name, "0,0,0, 1,0,0") +
                             tiles("Ground Decoration", "0,1,0, 0,1,0") +
                             tiles("walls", "0,0,0, 0,0,1");
  CHECK(Desk().grid(tmx(3, 2, kTileset + layers)) == "@.. #.#");
}

TEST_CASE("without such a name, terrain is the only tile layer, or a group so named", "[tiled]") {
  const Desk desk;
  const std::string one = tiles("sketch", "0,0, 0,1");
  CHECK(desk.grid(tmx(2, 2, kTileset + one)) == ".@ .#");
  CHECK(desk.grid(tmx(2, 2,
                      kTileset + tiles("sky", "1,1,1,1") + "<group name='Solid'><group>" + one +
                          "</group></group>")) == ".@ .#");
}

TEST_CASE("the user can name the terrain, and is shown the layers to choose from", "[tiled]") {
  const Desk desk;
  const std::string rocks = kTileset + tiles("Rocks", "0,0, 0,1");
  const std::string unclear = tmx(2, 2, rocks + tiles("Moss", "0,0, 1,0"));
  CHECK(desk.grid(tmx(2, 2, rocks + tiles("ground", "0,0, 1,0")), "rocks") == ".@ .#");
  CHECK_THROWS_WITH(desk.load(unclear),
                    ContainsSubstring("--terrain LAYER") && ContainsSubstring("'Rocks', 'Moss'"));
  CHECK_THROWS_WITH(desk.load(unclear, "mud"),
                    ContainsSubstring("'mud'") && ContainsSubstring("'Rocks', 'Moss'"));
}

TEST_CASE("a tile takes the nearest shape to its collision polygon", "[tiled]") {
  CHECK(glyphFor("") == '#');
  CHECK(glyphFor(polygon("1,63 62,3 64,64")) == '/');
  CHECK(glyphFor(polygon("0,64 64,32 64,64")) == 'a');
  CHECK(glyphFor(polygon("0,32 64,0 64,64 0,64")) == 'b');
  CHECK(glyphFor(polygon("0,32 64,0 64,64 0,64"), 0x8000'0000) == 'c');
  CHECK(glyphFor(polygon("0,48 64,64 0,64")) == 'd');
  CHECK(glyphFor(polygon("0,0 64,0 0,64")) == 'F');
  CHECK(glyphFor("<object><polyline points='0,64 64,0'/></object>") == '/');
  CHECK(glyphFor("<object><polyline points='0,0 64,0'/></object>") == '-');
  CHECK(glyphFor("<object width='64' height='12'/>") == '-');
}

TEST_CASE("a shape that leans neither way is no slope", "[tiled]") {
  CHECK(glyphFor("<object y='32' width='64' height='32'/>") == '#');
  CHECK(glyphFor("<object width='32' height='64'/>") == '#');
  CHECK(glyphFor("<object width='64' height='64'><ellipse/></object>") == '#');
  CHECK(glyphFor(polygon("0,64 32,0 64,64")) == '#');
}

TEST_CASE("terrain layers add up, in any order", "[tiled]") {
  const std::string first = tiles("ground", "0,2,2,2");
  const std::string second = tiles("walls", "0,1,0,2");
  CHECK(Desk().grid(tmx(4, 1, kTileset + first + second + kCatInCorner)) == "@#//");
  CHECK(Desk().grid(tmx(4, 1, kTileset + second + first + kCatInCorner)) == "@#//");
}

TEST_CASE("objects in a terrain layer are laid onto cells", "[tiled]") {
  CHECK(laid(4, 2, "<object x='29' y='35' width='70' height='900'/>") == "@... .##.");
  CHECK(laid(4, 2, "<object x='32' y='40' width='64' height='4'/>") == "@... .##.");
  CHECK(laid(4, 2, "<object x='96' width='64' height='32' rotation='90'/>") == "@.#. ..#.");
  CHECK(laid(4, 2, "<object y='34'><polyline points='32,0 128,0'/></object>") == "@... .---");
  CHECK(laid(4, 2, polygon("32,64 96,0 160,64")) == R"(@./\ ./##)");
  CHECK(laid(4, 2, polygon("0,64 64,32 128,64")) == "@... abcd");
  CHECK(laid(4, 2, "<object gid='2' x='64' y='64' width='64' height='64'/>") == "@../ ../#");
  CHECK(laid(4, 2,
             "<object x='40' y='40'><point/></object>"
             "<object width='99' height='99'><text>Hello</text></object>") == "@... ....");
}

TEST_CASE("the cat starts at the object that says so best", "[tiled]") {
  const auto with = [](const std::string& cast) {
    return Desk().grid(
        tmx(3, 3, kTileset + tiles("ground", "0,0,0, 0,0,0, 1,1,1") + objects("cast", cast)));
  };
  CHECK(with("<object name='mainPlayer' x='32' y='0' width='32' height='64'/>") == "... .@. ###");
  CHECK(with("<object class='LevelStart' x='70' y='10'/>") == "..@ ... ###");
  CHECK(with("<object name='enemy spawn' x='0' y='0'/>"
             "<object type='PlayerSpawnPoint' x='70' y='10'/>") == "..@ ... ###");

  SECTION("and never in the ground or off the map") {
    CHECK(with("<object name='spawn' x='40' y='80'/>") == "... .@. ###");
    CHECK(with("<object name='spawn' x='900' y='-900'/>") == "..@ ... ###");
  }
}

TEST_CASE("with no such object the cat starts on the leftmost floor, and says so", "[tiled]") {
  const Desk desk;
  const std::string map = tmx(3, 3, kTileset + tiles("Main", "1,0,0, 1,0,0, 1,0,1"));
  CHECK(desk.grid(map) == "#.. #.@ #.#");
  const std::vector<std::string> notes = desk.load(map).notes;
  REQUIRE(notes.size() == 2);
  CHECK_THAT(notes[0], ContainsSubstring("'Main'"));
  CHECK_THAT(notes[1], ContainsSubstring("leftmost floor, in cell 2, 1"));

  CHECK(desk.grid(tmx(1, 1, kTileset + tiles("a", "1"))) == ". . . . . . . @ #");
  CHECK_THROWS_WITH(desk.load(tmx(1, 1, kTileset + tiles("a", "0"))),
                    ContainsSubstring("no floor"));
}

TEST_CASE("another game's properties are not taken for a header", "[tiled]") {
  const std::string properties = "<properties><property name='world' value='3'/></properties>";
  CHECK(Desk().load(tmx(1, 2, properties + kTileset + tiles("a", "0,1"))).header.empty());
}

TEST_CASE("pcat's own tiles count in any layer, under any numbers, as tiles or objects",
          "[tiled]") {
  const Desk desk;
  const std::string map =
      tmx(3, 1,
          kTileset + kOwnTilesetAt100 + tiles("art", "1,1,1") +
              tiles("back", fmt::format("{},{},0", ownGid('@'), ownGid('I'))) +
              tiles("front", fmt::format("0,{},0", ownGid('R'))) +
              objects("things", fmt::format("<object gid='{}' x='70' y='25'/>", ownGid('G'))));
  CHECK(desk.grid(map) == "@RG");
  CHECK(desk.load(map).notes.empty());
  CHECK(desk.grid(map, "back") == "@IG");
}

TEST_CASE("a flipped tile of pcat's becomes the one that faces that way", "[tiled]") {
  const auto flipped = [](unsigned flags) {
    std::string csv = std::to_string(ownGid('@'));
    for (const char glyph : std::string(R"(/\F7^<-G)"))
      csv += "," + std::to_string(ownGid(glyph) | flags);
    return Desk().grid(tmx(9, 1, kOwnTilesetAt100 + tiles("a", csv)));
  };
  CHECK(flipped(0x8000'0000) == R"(@\/7F^>-G)");
  CHECK(flipped(0x4000'0000) == R"(@7F\/v<-G)");
  CHECK(flipped(0xA000'0000) == R"(@\F7/>^-G)"); // A quarter turn clockwise.

  std::string gentle = std::to_string(ownGid('@'));
  for (const char glyph : {'a', 'b', 'c', 'd'})
    gentle += "," + std::to_string(ownGid(glyph) | 0x8000'0000);
  CHECK(Desk().grid(tmx(5, 1, kOwnTilesetAt100 + tiles("a", gentle))) == "@dcba");
}
