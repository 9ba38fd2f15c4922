#include "formats/tiled/tileset_layout.hpp"

#include <span>

namespace pcat::formats::tiled {
namespace {

// Each part has room to grow, so that a new row in one table never renumbers another.
constexpr std::size_t kTilesBeforeZones = 44;
constexpr std::size_t kFirstZone = 48;
constexpr std::size_t kFirstLook = 56;
constexpr std::size_t kFirstLaterTile = 72;

static_assert(kZones.size() - 1 <= kFirstLook - kFirstZone &&
                  kLooks.size() - 1 <= kFirstLaterTile - kFirstLook,
              "This part of the tileset is full. Lay the new ones out after the last tile.");

std::vector<Paint> layOut() {
  std::vector<Paint> layout;
  for (const TileKind& kind : std::span(kTileKinds).first(kTilesBeforeZones))
    layout.emplace_back(kind.tile);

  // No zone, and the plain look, are painted with the eraser.
  layout.resize(kFirstZone, Tile::air);
  for (const Named<Zone>& zone : std::span(kZones).subspan(1))
    layout.emplace_back(zone.value);
  layout.resize(kFirstLook, Tile::air);
  for (const Named<Look>& look : std::span(kLooks).subspan(1))
    layout.emplace_back(look.value);

  layout.resize(kFirstLaterTile, Tile::air);
  for (const TileKind& kind : std::span(kTileKinds).subspan(kTilesBeforeZones))
    layout.emplace_back(kind.tile);
  while (layout.size() % kTilesetColumns != 0)
    layout.emplace_back(Tile::air);
  return layout;
}

} // namespace

const std::vector<Paint>& tilesetLayout() {
  static const std::vector<Paint> layout = layOut();
  return layout;
}

} // namespace pcat::formats::tiled
