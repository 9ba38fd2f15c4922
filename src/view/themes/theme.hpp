#pragma once

#include "view/scene/particles.hpp"
#include "view/scene/scene.hpp"

#include <optional>

namespace pcat::view {

/// The lower edge of one strip along the top of the ground, in px.
struct Trim {
  double depth = 4;
  double scallop = 0; ///< How much further each lobe hangs down.
  double lobes = 1;   ///< In each tile.
  double shift = 0;   ///< In lobes.
};

/// How the top of the ground is finished: as turf, roof tiles, snow or a board.
struct GroundTop {
  Trim band;
  Trim shade; ///< A darker strip that shows below the band.
  Colour shadeColour;
  double jointSpacing = 0; ///< px between the upright lines across the band, if it has any.
};

/// All that makes one world look like itself. Each world has one source file that fills this in.
struct ThemeArt {
  Palette palette;

  /// Covers the screen.
  void (&drawBackdrop)(const Scene&);

  // These three draw in px from the corner of a cell.
  void (&drawGroundDetail)(const Scene&, CellPos); ///< What is set into a block, such as stones.
  void (&drawClutter)(const Scene&, CellPos);      ///< What stands on a block, such as a flower.
  void (&drawWallDetail)(const Scene&, CellPos);   ///< What is on the back wall of a room.

  /// Goes in front of everything.
  void (&drawWeather)(const Scene&);

  GroundTop top;
  std::optional<Burst> landingSpray = {}; ///< What a landing throws up besides dust.
  Colour catRim = kClear;                 ///< For a world whose backdrop is dark.

  // At night, colours are multiplied by these. What is drawn under `Scene::lit` keeps its own.
  Colour nightBackdrop = rgb(0x3c4488);
  Colour nightScenery = rgb(0x8c94d2); ///< Ground, walls and props.
};

extern const ThemeArt kGarden, kRooftops, kPond, kChimneys, kAttic, kLaundry, kMoon;

const ThemeArt& artOf(Theme theme);

inline const Palette& paletteOf(Theme theme) { return artOf(theme).palette; }

} // namespace pcat::view
