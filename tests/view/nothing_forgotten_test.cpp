// These go through the simulation's own lists, so a new tile, zone, look or form is tested at once.
#include "take.hpp"
#include "view/scene/collision_shapes.hpp"
#include "view/tileset.hpp"

using namespace pcat;
using namespace pcat::view;
using namespace pcat::test;

namespace {

constexpr CellPos kSpot{4, 2};

/// These only mark a place. Bosses have tests of their own.
bool isMarker(Tile tile) {
  return tile == Tile::air || tile == Tile::start || tile == Tile::track || tile == Tile::boss ||
         tile == Tile::bossMark;
}

/// The cell at `kSpot` when it holds that tile, on a floor, with every gate shut.
Picture pictureOf(Tile tile, Options options) {
  Rows rows{"@......", ".......", ".......", "#######"};
  rows[kSpot.row][kSpot.column] = static_cast<char>(tile);
  Take take{rows, {}, options, {.hints = {""}}};
  take.world.dropsLeft.fill(1);
  return take.cells(kSpot);
}

/// The same cell, in the middle of a level that one layer fills.
Picture pictureOf(Rows Layers::*layer, char glyph, Tile tile, Options options) {
  Layers layers;
  layers.*layer = Rows(5, std::string(9, glyph));
  Rows rows(5, std::string(9, static_cast<char>(tile)));
  rows[0][0] = '@';
  return Take{rows, layers, options}.cells({3, 1}, 4, 3);
}

/// Checks that no two pictures are the same.
class Album {
public:
  void add(std::string_view name, const Picture& picture) {
    for (const auto& [other, earlier] : pictures_) {
      INFO(name << " looks the same as " << other);
      CHECK(changes(picture, earlier) > 0);
    }
    pictures_.emplace_back(name, picture);
  }

private:
  std::vector<std::pair<std::string_view, Picture>> pictures_;
};

} // namespace

TEST_CASE("every tile shows in the game, and under high contrast", "[pixels]") {
  const Options options = GENERATE(Options{.reducedMotion = true}, kBare);
  const Picture empty = pictureOf(Tile::air, options);
  for (const TileKind& kind : kTileKinds) {
    if (isMarker(kind.tile))
      continue;
    INFO("the " << kind.name << " is invisible: give it a `draw` in src/view/objects");
    CHECK(changes(pictureOf(kind.tile, options), empty) > 100);
  }
}

TEST_CASE("the collision view shows every solid in grey, and marks all else that counts",
          "[pixels]") {
  for (const TileKind& kind : kTileKinds) {
    if (isMarker(kind.tile) || kind.tile == Tile::sign ||
        kind.tile == Tile::mouse) // It circles its cell.
      continue;
    INFO("the " << kind.name << " needs the right `drawCollision` in src/view/objects");
    const Picture picture = pictureOf(kind.tile, {.plain = true});
    const bool solid =
        kind.role == Role::solid || kind.tile == Tile::lift || kind.tile == Tile::oneWayLift;
    CHECK((patchOf(picture, kSolidGrey).count >= 128) == solid);
    CHECK(patchOf(picture, kWhite).count < std::ssize(picture.pixels) - 16);
  }
}

TEST_CASE("every tile, zone and look has a picture of its own for Tiled", "[pixels]") {
  Album album;
  album.add("nothing", Picture({16, 16}));
  for (const TileKind& kind : kTileKinds)
    if (kind.tile != Tile::air)
      album.add(kind.name, paintSwatch(kind.tile, 16));
  for (const auto& [zone, name] : kZones)
    if (zone != Zone::none)
      album.add(name, paintSwatch(zone, 16));
  for (const auto& [look, name] : kLooks)
    if (look != Look::plain)
      album.add(name, paintSwatch(look, 16));
}

TEST_CASE("every zone looks different, in every view", "[pixels]") {
  const Options options = GENERATE(Options{.reducedMotion = true}, kBare, Options{.plain = true});
  Album album;
  for (const auto& [zone, name] : kZones)
    album.add(name, pictureOf(&Layers::zones, static_cast<char>(zone), Tile::air, options));
}

TEST_CASE("every look is different, as ground and as a back wall", "[pixels]") {
  Album album;
  for (const auto& [look, name] : kLooks)
    for (const Tile tile : {Tile::block, Tile::air})
      album.add(name,
                pictureOf(&Layers::looks, static_cast<char>(look), tile, {.reducedMotion = true}));
}

TEST_CASE("every form of the cat looks different", "[pixels]") {
  Album album;
  for (const Form form : kForms) {
    Take take{{"...", ".@.", "###"}, {}, kBare};
    take.world.cat.form = form;
    take.stage.advance(take.moment(), Take::kScreen, 1);
    album.add(wordOf(form), take.whole());
  }
}
