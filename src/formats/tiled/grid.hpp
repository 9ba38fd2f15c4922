#pragma once

#include "formats/tiled/coverage.hpp"
#include "formats/tiled/object_settings.hpp"

#include <unordered_map>

namespace pcat::formats::tiled {

/// What became of the tiles and objects of one layer.
struct LayerUse {
  const Layer* layer = nullptr;
  bool isTerrain = false;
  bool someUsed = false;
  bool someUnused = false;
};

/// What had to be guessed or dropped while a map was laid.
struct GridReport {
  std::vector<LayerUse> layers;
  std::int64_t outside = 0;   ///< Tiles and objects that fell outside the level.
  std::int64_t covered = 0;   ///< pcat's tiles that another was laid over.
  bool guessedShapes = false; ///< Something that is not pcat's own was laid.
  bool squaredSlopes = false; ///< A tile that is called a slope had no shape, and became a block.
};

/// The grid of glyphs that a map's layers are laid onto, from the bottom layer up.
class Grid {
public:
  /// `area` is the part of the map that becomes the level.
  Grid(const Map& map, const Area& area);

  /// Lays pcat's own tiles, each over what was there. In terrain, all else is laid too, and adds
  /// to what was there. Throws `InputError`.
  void lay(const Layer& layer, bool isTerrain, bool withOwnSolids);

  /// Gives the level its rows, zones, looks and objects. Call it once, when all layers are laid.
  void moveInto(LevelText& level);

  const GridReport& report() const { return report_; }

private:
  using Rows = std::vector<std::string>;

  /// What a tile comes to in the layer being laid.
  struct Brush {
    Tile tile = Tile::air;
    bool isOwn = false; ///< It is one of pcat's, and not a guess at another game's.
    Zone zone = Zone::none;
    Look look = Look::plain;

    bool isBlank() const { return tile == Tile::air && zone == Zone::none && look == Look::plain; }
  };

  /// Of the layer being laid.
  LayerUse& use() { return report_.layers.back(); }

  Brush brushFor(Gid gid);
  Brush ownBrush(const TileRef& tile, double degrees);
  Brush guessedBrush(const TileRef& tile);
  void layChunk(const Chunk& chunk);
  void layObject(const Object& object);
  void layOwnObject(const Object& object);
  void layOutline(const Outline& outline, Solidity solidity);
  void stamp(Brush brush, const Area& cells);
  void put(Brush brush, std::int64_t column, std::int64_t row);
  void cover(Rows& rows, std::int64_t column, std::int64_t row, char glyph);

  const Map& map_;
  const Object* start_;
  Area area_;
  Budget budget_;
  Rows rows_;
  Rows zones_; ///< Empty until one is laid, as are the looks.
  Rows looks_;
  std::vector<PlacedObject> objects_;
  std::optional<Coverage> coverage_;       ///< Of objects that are not upright rectangles.
  std::unordered_map<Gid, Brush> brushes_; ///< For the layer being laid.
  bool withOwnSolids_ = true;
  GridReport report_;
};

/// The cells whose edges are nearest to those of `bounds`: at least one.
Area snapped(const Bounds& bounds);

} // namespace pcat::formats::tiled
