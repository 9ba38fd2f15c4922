// Zones, looks and objects' settings, as a level's maker meets them in Tiled.

#include "desk.hpp"

#include "formats/tiled/tileset_writer.hpp"

using namespace pcat;
using namespace pcat::formats;
using namespace pcat::test;
using tiled::gidOf;
using Rows = std::vector<std::string>;

namespace {

const std::string kOwnTileset =
    R"(<tileset firstgid="1" source=")" PCAT_SOURCE_DIR R"(/assets/tiled/pcat.tsx"/>)";

/// An object of one cell, or as large as `more` says, whose bottom-left cell is at `cell`.
std::string object(const tiled::Paint& paint, CellPos cell, const std::string& more = "",
                   const std::string& properties = "") {
  const std::string size = more.find("width") == std::string::npos ? "width='32' height='32'" : "";
  return fmt::format("<object gid='{}' x='{}' y='{}' {} {}><properties>{}</properties></object>",
                     gidOf(paint), 32 * cell.column, 32 * (cell.row + 1), size, more, properties);
}

std::string property(const std::string& name, const std::string& value,
                     const std::string& type = "string") {
  return fmt::format("<property name='{}' type='{}' value='{}'/>", name, type, value);
}

LevelText levelWith(const std::string& things) {
  return Desk().load(tmx(5, 2, kOwnTileset + objects("a", object(Tile::start, {0, 0}) + things)));
}

std::string settingsIn(const LevelText& level) {
  buildLevel(level);
  const std::string text = writeLevelText(level);
  const std::string title = "[objects]\n";
  return level.objects.empty() ? "" : text.substr(text.find(title) + title.size());
}

} // namespace

TEST_CASE("the tileset's numbers keep their meaning, for maps rely on them", "[tiled]") {
  std::string glyphs;
  for (const tiled::Paint& paint : tiled::tilesetLayout())
    glyphs += std::visit([](auto value) { return static_cast<char>(value); }, paint);
  INFO("Add new rows only at the ends of kTileKinds, kZones and kLooks.");
  CHECK(glyphs.substr(0, 48) == R"(.#/\abcdF7-IR%ryugp@GC*?^v<>|Swok12345=~+VHW....)");
  CHECK(glyphs.substr(48, 4) == "~lhr");
  CHECK(glyphs.substr(56, 7) == "hlbkwmt");
  CHECK(glyphs.substr(72, 11) == "AY{}()TDBmK");
}

TEST_CASE("zones and looks lie over tiles, from any layer or as stretched objects", "[tiled]") {
  const LevelText level = Desk().load(tmx(
      3, 2,
      kOwnTileset +
          tiles("terrain", fmt::format("{0},{1},{2},{3},{3},0", gidOf(Tile::start),
                                       gidOf(Tile::fish), gidOf(Zone::light), gidOf(Tile::block))) +
          tiles("green", fmt::format("0,0,0,{},0,0", gidOf(Look::hedge))) +
          objects("pond", object(Zone::water, {1, 1}, "width='32' height='64'"))));
  CHECK(level.rows == Rows{"@*.", "##."});
  CHECK(level.zones == Rows{".~l", ".~."});
  CHECK(level.looks == Rows{"...", "h.."});
  CHECK(level.notes.empty());
}

TEST_CASE("a tile of one's own art can be ground and a look at once", "[tiled]") {
  const LevelText level = Desk().load(tmx(1, 1,
                                          "<tileset firstgid='1'><tile id='0'><properties>" +
                                              property("pcat", "#") + property("pcat-look", "b") +
                                              "</properties></tile></tileset>" + tiles("a", "1")));
  // There was no room for the cat, so every layer has gained sky.
  CHECK(level.rows.back() == "#");
  CHECK(level.looks.size() == level.rows.size());
  CHECK(level.looks.back() == "b");
}

TEST_CASE("an object's properties are its settings", "[tiled]") {
  const std::string wide = "width='64' height='32'";
  CHECK(settingsIn(levelWith(object(Tile::lift, {1, 1}, wide,
                                    property("phase", "0.5", "float") + property("Speed", "90") +
                                        property("wait", "")))) ==
        "lift 2,2: speed=90 phase=0.5\n");
  CHECK(settingsIn(levelWith(object(Tile::fanUp, {1, 1}, wide, property("reach", "3", "int")))) ==
        "fan blowing up 2,2: reach=3\nfan blowing up 3,2: reach=3\n");
  CHECK(
      settingsIn(levelWith(object(Tile::doorSwitch, {1, 1}) + object(Tile::door, {3, 1}))).empty());

  const LevelText typo = levelWith(object(Tile::lift, {1, 1}, "", property("sped", "90")));
  REQUIRE(typo.notes.size() == 1);
  CHECK_THAT(typo.notes[0], ContainsSubstring("'sped' has no effect on the lift"));
  CHECK_THROWS_WITH(buildLevel(levelWith(object(Tile::lift, {1, 1}, "", property("speed", "x")))),
                    ContainsSubstring("speed takes a number"));
}

TEST_CASE("a switch finds its door by a link or by name", "[tiled]") {
  const auto opens = [](int column, const std::string& value, const std::string& type) {
    return object(Tile::doorSwitch, {column, 1}, "", property("opens", value, type));
  };
  const std::string top = object(Tile::door, {4, 0}, "id='7' name='Back door'");
  const std::string bottom = object(Tile::door, {4, 1}, "id='8'");

  CHECK(settingsIn(levelWith(opens(0, "7", "object") + opens(1, "8", "object") +
                             opens(2, "Back door", "string") + top + bottom)) ==
        "switch 1,2: opens=Back-door\nswitch 2,2: opens=Back-door\nswitch 3,2: opens=Back-door\n"
        "door 5,1: name=Back-door\n");
  CHECK(settingsIn(levelWith(opens(0, "8", "object") + opens(1, "0", "object") + bottom)) ==
        "switch 1,2: opens=door8\ndoor 5,2: name=door8\n");
  CHECK_THROWS_WITH(levelWith(opens(0, "9", "object") + bottom),
                    ContainsSubstring("links to object 9, which is not a door"));
}

TEST_CASE("flipping or turning a fan or a belt turns it in the game", "[tiled]") {
  const auto flipped = [](unsigned flags) {
    std::string csv = std::to_string(gidOf(Tile::start));
    for (const char glyph : std::string("AY{}()"))
      csv += "," + std::to_string(gidOf(static_cast<Tile>(glyph)) | flags);
    return Desk().grid(tmx(7, 1, kOwnTileset + tiles("a", csv)));
  };
  CHECK(flipped(0x8000'0000) == "@AY}{)(");
  CHECK(flipped(0x4000'0000) == "@YA{}()");
  CHECK(flipped(0xA000'0000) == "@}{AY()"); // A quarter turn clockwise.
  CHECK(flipped(0xC000'0000) == "@YA}{)(");

  // An object turns about its bottom-left corner, and takes its settings along.
  CHECK(
      settingsIn(levelWith(object(Tile::fanUp, {2, 0}, "rotation='90'", property("reach", "2")))) ==
      "fan blowing right 3,2: reach=2\n");
}
