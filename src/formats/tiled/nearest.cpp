#include "formats/tiled/nearest.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace pcat::formats::tiled {
namespace {

constexpr Tile kSlopes[] = {Tile::slopeUp,      Tile::slopeDown,      Tile::gentleUpLow,
                            Tile::gentleUpHigh, Tile::gentleDownHigh, Tile::gentleDownLow,
                            Tile::ceilingLeft,  Tile::ceilingRight};
constexpr Tile kSpikes[] = {Tile::spikesUp, Tile::spikesDown, Tile::spikesLeft, Tile::spikesRight};
constexpr Tile kFans[] = {Tile::fanUp, Tile::fanDown, Tile::fanLeft, Tile::fanRight};
constexpr Tile kBelts[] = {Tile::beltLeft, Tile::beltRight};

Mask maskOf(const Outlines& outlines, Budget& budget) {
  Coverage cell({0, 0, 1, 1}, budget);
  for (const Outline& outline : outlines)
    cell.paint(outline);
  return cell.mask(0, 0);
}

const Mask& maskOf(Tile tile) {
  static const auto masks = [] {
    std::array<Mask, kKindsByGlyph.size()> byGlyph{};
    Budget budget("");
    for (const TileKind& kind : kTileKinds)
      if (kind.tile != Tile::air && kind.tile != Tile::oneWay)
        byGlyph[static_cast<std::size_t>(kind.tile)] = maskOf({outlineOf(kind)}, budget);
    return byGlyph;
  }();
  return masks[static_cast<std::size_t>(tile)];
}

int distance(const Mask& mask, Tile tile) {
  const Mask& other = maskOf(tile);
  int pixels = 0;
  for (std::size_t y = 0; y < mask.size(); ++y)
    pixels += std::popcount(static_cast<unsigned>(mask[y] ^ other[y]));
  return pixels;
}

template <std::size_t N>
Tile nearestAmong(const Tile (&tiles)[N], const Mask& mask) {
  return *std::min_element(tiles, tiles + N,
                           [&](Tile a, Tile b) { return distance(mask, a) < distance(mask, b); });
}

Mask mirrored(const Mask& mask) {
  Mask mirror{};
  for (std::size_t y = 0; y < mask.size(); ++y)
    for (int x = 0; x < 16; ++x)
      mirror[y] |= static_cast<std::uint16_t>((mask[y] >> x & 1) << (15 - x));
  return mirror;
}

/// A slab or a post is as near to one slope as to its opposite, and so is neither.
bool leansLike(const Mask& mask, Tile slope) {
  constexpr int kMargin = 8;
  Mask upsideDown = mask;
  std::reverse(upsideDown.begin(), upsideDown.end());
  return distance(mask, slope) + kMargin <=
         std::min(distance(mirrored(mask), slope), distance(upsideDown, slope));
}

/// A slope if one fits better than `plain` does.
Tile slopeOr(Tile plain, const Mask& mask) {
  if (mask == maskOf(plain))
    return plain;
  const Tile slope = nearestAmong(kSlopes, mask);
  return distance(mask, slope) < distance(mask, plain) && leansLike(mask, slope) ? slope : plain;
}

bool liesAlongTheTop(const Outlines& outlines) {
  constexpr double kThickest = 0.4;
  return boundsOf(outlines).high.y < kThickest;
}

Point directionOf(Tile tile) {
  const CellPos step = stepOf(kindOf(tile).direction);
  return {static_cast<double>(step.column), static_cast<double>(step.row)};
}

/// The one of `tiles` that points nearest to `wanted`. If none is nearer than `own`, as for a belt
/// that is stood on end, it stays.
Tile pointingLike(std::span<const Tile> tiles, Tile own, Point wanted) {
  constexpr double kTie = 1e-6;
  const auto agreement = [&](Tile tile) {
    return directionOf(tile).x * wanted.x + directionOf(tile).y * wanted.y;
  };
  const Tile best = *std::ranges::max_element(tiles, {}, agreement);
  return agreement(best) > agreement(own) + kTie ? best : own;
}

} // namespace

Tile nearestShape(const Mask& mask) {
  if (mask == Mask{})
    return Tile::air;
  return slopeOr(nearestAmong({Tile::block, Tile::air}, mask), mask);
}

Tile nearestTile(const TileRef& tile, double degrees, Budget& budget) {
  const auto outlines = [&] { return turned(outlinesOf(tile), degrees); };
  if (!tile.info->tile) {
    if (tile.info->collision.empty())
      return Tile::block;
    const Outlines shapes = outlines();
    return liesAlongTheTop(shapes) ? Tile::oneWay : slopeOr(Tile::block, maskOf(shapes, budget));
  }
  const Tile own = *tile.info->tile;
  if (std::ranges::count(kSlopes, own) > 0)
    return nearestAmong(kSlopes, maskOf(outlines(), budget));
  if (std::ranges::count(kSpikes, own) > 0)
    return nearestAmong(kSpikes, maskOf(outlines(), budget));
  for (const std::span<const Tile> family : {std::span<const Tile>(kFans), {kBelts}})
    if (std::ranges::count(family, own) > 0)
      return pointingLike(family, own, turnedDirection(directionOf(own), tile.flags, degrees));
  return own;
}

Tile merged(Tile a, Tile b) {
  if (a == Tile::air || a == b)
    return b;
  if (b == Tile::air)
    return a;
  Mask both = maskOf(a);
  for (std::size_t y = 0; y < both.size(); ++y)
    both[y] |= maskOf(b)[y];
  return slopeOr(Tile::block, both);
}

} // namespace pcat::formats::tiled
