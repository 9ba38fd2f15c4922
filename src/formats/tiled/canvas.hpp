#pragma once

#include "formats/tiled/coverage.hpp"

#include <unordered_map>

namespace pcat::formats::tiled {

/// The grid of glyphs that a map's layers are laid onto, from the bottom layer up.
class Canvas {
public:
  /// `area` is the part of the map that becomes the level.
  Canvas(const Map& map, const Area& area);

  /// Lays pcat's own tiles, each over what was there. In terrain, all else is laid too, and adds
  /// to what was there. Throws `InputError`.
  void lay(const Layer& layer, bool isTerrain, bool withOwnSolids);

  /// How many tiles and objects fell outside the area.
  std::int64_t leftOut() const { return leftOut_; }

  /// Whether anything but pcat's own tiles was laid.
  bool guessedShapes() const { return guessedShapes_; }

  std::vector<std::string> finish() &&;

private:
  /// What a tile comes to in the layer being laid.
  struct Brush {
    Tile tile = Tile::air;
    bool isOwn = false;
  };

  Brush brushFor(Gid gid, const Layer& layer);
  void layChunk(const Chunk& chunk, const Layer& layer);
  void layObject(const Object& object);
  void layOutline(const Outline& outline);
  void stamp(Brush brush, const Area& cells);
  void put(Brush brush, std::int64_t column, std::int64_t row);

  const Map& map_;
  Area area_;
  Budget budget_;
  std::vector<std::string> rows_;
  std::optional<Coverage> coverage_; ///< Of objects that are not upright rectangles.
  std::unordered_map<Gid, Tile> shapes_;
  bool isTerrain_ = false;
  bool withOwnSolids_ = true;
  bool guessedShapes_ = false;
  std::int64_t leftOut_ = 0;
};

/// The cells whose edges are nearest to those of `bounds`: at least one.
Area snapped(const Bounds& bounds);

} // namespace pcat::formats::tiled
