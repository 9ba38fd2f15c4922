// What other games' maps say in words, and what pcat says of the parts that it leaves out.

#include "desk.hpp"

#include <fmt/ranges.h>

using namespace pcat::test;
using namespace pcat::formats;

namespace {

std::string properties(const std::string& name, const std::string& value) {
  return fmt::format("<properties><property name='{}' value='{}'/></properties>", name, value);
}

/// The glyph for tile 1, given all that follows "<tile id='0'".
char glyphOfTile(const std::string& rest) {
  const std::string tileset = "<tileset firstgid='1'><tile id='0' " + rest + "</tile></tileset>";
  return Desk().grid(tmx(2, 1, tileset + tiles("a", "0,1") + kCatInCorner))[1];
}

/// The two glyphs, from the top down, under a tall object.
std::string glyphsOfObject(const std::string& rest, const std::string& tileset = kTileset) {
  const std::string object = "<object x='32' width='32' height='64' " + rest + "</object>";
  const std::string grid =
      Desk().grid(tmx(2, 2, tileset + objects("collision", object) + kCatInCorner));
  return {grid[1], grid[4]};
}

std::string joined(const std::vector<std::string>& lines) {
  return fmt::to_string(fmt::join(lines, "\n"));
}

} // namespace

TEST_CASE("a property in plain words makes a tile or an object air or one-way", "[tiled]") {
  const auto [name, value, glyph] = GENERATE(table<std::string, std::string, char>({
      {"collides", "false", '.'},    {"Solid", "No", '.'},
      {"is_collidable", "0", '.'},   {"collision", "none", '.'},
      {"isSensor", "true", '.'},     {"LADDER", "", '.'},
      {"type", "Ladder", '.'},       {"no_collision", "true", '.'},
      {"oneway", "true", '-'},       {"nez:isOneWayPlatform", "true", '-'},
      {"jump-through", "yes", '-'},  {"JumpThru", "1", '-'},
      {"collision", "one way", '-'}, {"collisionType", "ONE_WAY", '-'},
      {"collides", "true", '#'},     {"oneway", "false", '#'},
      {"ladder", "0", '#'},          {"collidesWithEnemies", "false", '#'},
      {"sound", "ladder.ogg", '#'},  {"sensorRange", "40", '#'},
  }));
  INFO(name << " = " << value);
  CHECK(glyphOfTile(">" + properties(name, value)) == glyph);
  CHECK(glyphsOfObject(">" + properties(name, value)) ==
        std::string{glyph, glyph == '#' ? '#' : '.'});
}

TEST_CASE("so does a class, a collision shape's class, or a layer's", "[tiled]") {
  CHECK(glyphOfTile("type='OneWayTopPlatform'>") == '-');
  CHECK(glyphOfTile("class='ladder'>") == '.');
  CHECK(glyphsOfObject("class='Jump Through'>") == "-.");
  CHECK(glyphsOfObject("type='platform'>") == "##");

  const std::string sensor = "<object type='sensor' width='32' height='32'/>";
  const std::string slope = "<object><polygon points='0,32 32,0 32,32'/></object>";
  CHECK(glyphOfTile(">" + objects("", sensor)) == '.');
  CHECK(glyphOfTile(">" + objects("", sensor + slope)) == '/');
  CHECK(glyphOfTile("type='oneway'>" + objects("", slope)) == '-');

  CHECK(Desk().grid(
            tmx(1, 2, kTileset + "<group class='OneWay'>" + tiles("ground", "0,1") + "</group>")) ==
        "@ -");
}

TEST_CASE("an object takes its words from its tile and template, and can overrule them",
          "[tiled]") {
  const std::string tileset = "<tileset firstgid='1' objectalignment='topleft'><tile id='0'>" +
                              properties("solid", "false") + "</tile></tileset>";
  CHECK(glyphsOfObject("gid='1'>", tileset) == "..");
  CHECK(glyphsOfObject("gid='1'>" + properties("solid", "true"), tileset) == "##");

  const Desk desk;
  desk.write("a.tx", "<template><object width='32' height='32'>" + properties("oneway", "true") +
                         "</object></template>");
  CHECK(desk.grid(tmx(3, 1,
                      objects("ground", "<object template='a.tx' x='32'/>"
                                        "<object template='a.tx' x='64'>" +
                                            properties("oneway", "false") + "</object>") +
                          kCatInCorner)) == "@-#");
}

TEST_CASE("lists and classes of properties are read, in XML and in JSON", "[tiled]") {
  const Desk desk;
  const std::string xml = tmx(3, 1,
                              R"(<properties><property name="hint" type="list">
      <item value="one"/><item type="list"><item type="int" value="2"/></item></property></properties>
    <tileset firstgid="1"><tile id="0">)" +
                                  properties("pcat", "@") + R"(</tile>
      <tile id="1"><properties><property name="body" type="class">)" +
                                  properties("solid", "false") +
                                  R"(</property></properties></tile>
      <tile id="2"><properties><property name="tags" type="list"><item value="wood"/>
        <item value="one-way"/></property></properties></tile></tileset>)" +
                                  tiles("a", "1,2,3"));
  const std::string json = tmj(3, 1, R"("properties": [{"name": "hint", "type": "list", "value": [
      {"type": "string", "value": "one"}, {"type": "list", "value": [{"type": "int", "value": 2}]}]}],
    "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "properties": [{"name": "pcat", "value": "@"}]},
      {"id": 1, "properties": [{"name": "body", "type": "class", "value": {"solid": false}}]},
      {"id": 2, "properties": [{"name": "tags", "type": "list",
                                "value": [{"value": "wood"}, {"value": "one-way"}]}]}]}],
    "layers": [{"data": [1, 2, 3]}])");
  for (const std::string& map : {xml, json})
    CHECK(writeLevelText(desk.load(map)) == "hint: one\nhint: 2\n\n@.-\n");
}

TEST_CASE("a capsule has round ends", "[tiled]") {
  const Desk desk;
  const std::string xml = "<object x='32' y='32' width='384' height='128'><capsule/></object>";
  const std::string json = R"("layers": [{"type": "objectgroup", "name": "ground", "objects": [
    {"name": "hero"}, {"x": 32, "y": 32, "width": 384, "height": 128, "capsule": true}]}])";
  const std::string grid = desk.grid(tmx(14, 3, objects("ground", xml) + kCatInCorner));
  CHECK(grid == R"(@............. .a##########d. .############.)");
  CHECK(desk.grid(tmj(14, 3, json)) == grid);
}

TEST_CASE("a tileset's offset grows with a resized object", "[tiled]") {
  const std::string tileset = R"(<tileset firstgid="1" tilewidth="16" tileheight="16">
    <tileoffset x="16" y="16"/></tileset>)";
  const std::string crate = objects("ground", "<object gid='1' y='32' width='64' height='32'/>");
  CHECK(Desk().grid(tmx(4, 2, tileset + crate + kCatInCorner)) == "@... ..##");
}

TEST_CASE("a tile that keeps its proportions is fitted into the middle of its object", "[tiled]") {
  const std::string tileset = "<tileset firstgid='1' fillmode='preserve-aspect-fit'/>";
  const std::string crate = objects("ground", "<object gid='1' x='32' y='32' width='96'/>");
  CHECK(Desk().grid(tmx(4, 1, tileset + crate + kCatInCorner)) == "@.#.");
}

TEST_CASE("layers that are left out are named, and --terrain can repeat", "[tiled]") {
  const Desk desk;
  const std::string file = desk.write(
      "a.tmx", tmx(3, 1,
                   kTileset + tiles("Ground", "0,1,0") + tiles("Empty", "0,0,0") + kCatInCorner +
                       objects("Pipes", "<object x='64' width='32' height='32'/>")));
  CHECK_THAT(joined(loadLevelText(file).notes),
             ContainsSubstring("left out of the terrain: layer 'Pipes'."));

  const LevelText both = loadLevelText(file, {{"pipes", "Ground", "Pipes"}});
  CHECK(both.rows.front() == "@##");
  CHECK_THAT(joined(both.notes),
             ContainsSubstring("layers 'Ground', 'Pipes'") && !ContainsSubstring("left out"));
}

TEST_CASE("a slope that has only a name is not squared off in silence", "[tiled]") {
  const std::string tileset = "<tileset firstgid='1'><tile id='0' type='Slope'/></tileset>";
  CHECK_THAT(joined(Desk().load(tmx(1, 2, tileset + tiles("a", "0,1"))).notes),
             ContainsSubstring("called slopes"));
}

TEST_CASE("an object with another thing's name is the last choice of start", "[tiled]") {
  const Desk desk;
  const auto map = [](const std::string& cast) {
    return tmx(4, 2, kTileset + tiles("ground", "0,0,0,0, 1,1,1,1") + objects("cast", cast));
  };
  const std::string potion = "<object name='potion' type='spawn' x='100' y='9'/>";
  const std::string felix = "<object name='Felix' type='spawn' x='70' y='9'/>";
  CHECK(desk.grid(map(potion)) == "@... ####");
  CHECK_THAT(joined(desk.load(map(potion)).notes),
             ContainsSubstring("does not start at the object 'potion', of class 'spawn'"));
  CHECK(desk.grid(map(potion + felix)) == "..@. ####");
  CHECK_THAT(joined(desk.load(map(felix)).notes),
             ContainsSubstring("starts at the object 'Felix'"));
  CHECK(desk.grid(map(felix + "<object name='level start' x='40' y='9'/>")) == ".@.. ####");
  CHECK(desk.grid(map("<object name='start'/><object name='Tom' type='Player' x='40'/>")) ==
        ".@.. ####");
}

TEST_CASE("all that a level cannot hold is named", "[tiled]") {
  const LevelText level =
      Desk().load(tmx(2, 2,
                      properties("music", "calm") +
                          "<tileset firstgid='1' name='forest'/><imagelayer name='Sky'/>" +
                          tiles("Trees", "1,1,0,0") + "<layer name='Ground'>" +
                          properties("friction", "2") + "<data>0,0,1,1</data></layer>" +
                          objects("Cast", "<object name='hero'/><object name='bat'/>")));
  CHECK(level.leftOut ==
        std::vector<std::string>{
            "the image layer 'Sky'", "the layer 'Trees'", "some of the layer 'Cast'",
            "the art of the tileset 'forest'", "the properties of the layer 'Ground'",
            "the names and properties of objects in the layer 'Cast'",
            "the map's properties 'music'", "the division into layers and groups"});
}
