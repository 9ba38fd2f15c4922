#include "editor/tools/pieces.hpp"

#include "formats/level/level_props.hpp"
#include "pcat/assert.hpp"

namespace pcat::editor {
namespace {

enum ShelfNumber : std::uint8_t { kGround, kMachines, kThings, kMovers, kZoneShelf, kLookShelf };

/// A new tile finds its shelf by what the table says of it.
ShelfNumber shelfOf(const TileKind& kind) {
  if (kind.tile == Tile::doorSwitch || isDrop(kind.tile))
    return kMachines; // With the doors and gates that they open.
  if (kind.role == Role::solid)
    return isGround(kind.tile) || kind.material == kPlank || kind.material == kCrumble ? kGround
                                                                                       : kMachines;
  const bool staysPut = kind.role == Role::thing || turnsOver(kind.tile);
  return staysPut ? kThings : kMovers;
}

template <typename Value, std::size_t kCount>
std::string_view nameIn(const std::array<Named<Value>, kCount>& kinds, char glyph) {
  return std::ranges::find(kinds, static_cast<Value>(glyph), &Named<Value>::value)->name;
}

std::string_view englishNameOf(const Piece& piece) {
  switch (piece.layer) {
  case Layer::tiles:
    return kindOf(static_cast<Tile>(piece.glyph)).name;
  case Layer::zones:
    return nameIn(kZones, piece.glyph);
  case Layer::looks:
    return nameIn(kLooks, piece.glyph);
  }
  return {};
}

} // namespace

std::string nameOf(const Piece& piece) {
  return piece.isScenery() ? labelFor(piece.scenery)
                           : capitalised(text::trData(englishNameOf(piece)));
}

std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string labelFor(std::string_view word) {
  std::string label = text::trData(word);
  if (label == word)
    std::ranges::replace(label, '-', ' ');
  return capitalised(std::move(label));
}

std::vector<Shelf> shelves(Theme world) {
  using text::mark;
  using text::markIn;
  std::vector<Shelf> all{
      {markIn("palette", "Ground"), mark("The Hills tool chooses slopes for you.")},
      {markIn("palette", "Machines"),
       mark(
           "A switch opens doors. A gate opens once the ball has popped the drops of its colour.")},
      {markIn("palette", "Things"),
       mark("Wings, yarn and paws change how the cat moves. The bell gives the pounce.")},
      {markIn("palette", "Movers"), mark("The Link tool lays the track of a lift or a crow.")},
      {markIn("palette", "Zones"),
       mark("Zones lie over everything else, and change how the cat moves.")},
      {markIn("palette", "Materials"),
       mark("On ground, a material is what it is made of. In the open, it is a back wall.")},
      {markIn("palette", "Scenery"), mark("Scenery is only for show.")}};
  const auto add = [&](ShelfNumber shelf, Layer layer, auto value) {
    if (static_cast<char>(value) != kBlank)
      all[shelf].pieces.push_back({layer, static_cast<char>(value)});
  };
  for (const TileKind& kind : kTileKinds)
    add(shelfOf(kind), Layer::tiles, kind.tile);
  for (const Named<Zone>& zone : kZones)
    add(kZoneShelf, Layer::zones, zone.value);
  for (const Named<Look>& look : kLooks)
    add(kLookShelf, Layer::looks, look.value);
  for (const formats::PropText& prop : formats::propKinds())
    all.back().pieces.push_back({.scenery = prop.name});
  const std::vector<formats::PropText> own = formats::propKindsOf(world);
  std::stable_partition(
      all.back().pieces.begin(), all.back().pieces.end(), [&](const Piece& piece) {
        return std::ranges::count(own, piece.scenery, &formats::PropText::name) > 0;
      });
  return all;
}

Scenery sceneryStandingAt(const std::string& name, CellPos foot) {
  const formats::PropText* kind = formats::findPropKind(name);
  PCAT_ASSERT(kind != nullptr);
  const CellPos first = foot - CellPos{kind->width / 2, kind->height - 1};
  return {name, {first, first + CellPos{kind->width - 1, kind->height - 1}}};
}

} // namespace pcat::editor
