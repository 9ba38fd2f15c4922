#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// The lower edge of one strip along the top of the ground, in px.
struct Trim {
  double depth = 4;
  double scallop = 0; ///< How much further each lobe hangs down.
  double lobes = 1;   ///< In each tile.
  double shift = 0;   ///< In lobes.
};

/// All that makes one world look like itself, besides its palette. Each has its own source file.
struct ThemeArt {
  /// Covers the screen.
  void (*drawBackdrop)(const Scene&);

  /// These two draw in px from the corner of a block: what is set into it, and what stands on it.
  void (*drawInlay)(const Scene&, CellPos);
  void (*drawProp)(const Scene&, CellPos);

  /// Draws on the back wall, in px from the corner of a cell of a room. Null if there are none.
  void (*drawFitting)(const Scene&, CellPos);

  void (*drawWeather)(const Scene&);

  Trim band;
  Trim shade; ///< A darker strip that shows below the band.
  Colour shadeColour;
  double jointSpacing = 0; ///< px between the upright lines across the band, if it has any.
  Colour catRim = kClear;
};

extern const ThemeArt kGarden;
extern const ThemeArt kRooftops;
extern const ThemeArt kPond;
extern const ThemeArt kChimneys;
extern const ThemeArt kAttic;

const ThemeArt& artOf(Theme theme);

/// How far a plant at `x` px across the top of a block leans: in the wind, and away from the cat.
double leanOf(const Scene& scene, CellPos place, double x);

/// A few blades of grass that grow from `root`.
void drawTuft(Canvas& canvas, Point root, double height, double lean, Colour colour);

/// Whether the cells in and round `place` are all plain blocks.
bool isBuried(const Level& level, CellPos place);

/// Whether a prop on the block at `place` has `rows` of air, and floor on both sides.
bool hasRoom(const Level& level, CellPos place, int rows);

/// Whether the cell `rows` below `place` (or above, if negative) is a plain block.
bool hasBlock(const Level& level, CellPos place, int rows);

/// Whether to hang something large on the wall round `place`: one of a few such spots in a room,
/// at the height of a window.
bool isWallSpot(const Scene& scene, CellPos place);

} // namespace pcat::view
