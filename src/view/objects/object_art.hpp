#pragma once

#include "view/scene/scene.hpp"

#include <string_view>
#include <variant>

// What the picture of a mechanic consists of. The painters are references, so leaving one out is a
// compile error.

namespace pcat::view {

using TilePainter = void(const Scene& scene, CellPos place);
using ActorPainter = void(const Scene& scene, const Actor& actor);

inline void drawNothing(const Scene&, CellPos) {}

/// How to show a mechanic in one cell of the Tiled tileset.
struct TilesetPose {
  double scale = 1; ///< Shrinks it toward the middle of the cell's bottom edge.

  /// The glyphs round it, such as more of its own kind if it is painted in runs.
  std::array<std::string_view, 3> neighbours{"...", "...", "..."};

  /// Stands in for a tile that has no picture of its own in the game.
  TilePainter& drawMarker = drawNothing;
  bool markerOnly = false; ///< For one whose own picture is far too large.
};

/// A mechanic that stays in its cell.
struct TileArt {
  /// Draws in px from the cell's corner, up to two cells away. It minds `Options::highContrast`.
  /// A tile that `turnsOver` is drawn the right way up, and flipped for it.
  TilePainter& draw;
  /// Draws in screen pixels, with collision_shapes.hpp.
  TilePainter& drawCollision;
  TilesetPose tileset = {};
};

/// A mechanic that moves to a timetable. All three painters draw in screen pixels.
struct ActorArt {
  ActorPainter& draw;
  ActorPainter& drawRoute; ///< Goes behind the ground.
  ActorPainter& drawCollision;
  TilesetPose tileset = {};
};

using ObjectArt = std::variant<TileArt, ActorArt>;

} // namespace pcat::view
