#pragma once

#include "view/looks/surface.hpp"

namespace pcat::view {

/// One material of the looks layer. The same three parts paint it as ground and as a back wall.
struct LookArt {
  Colour fill;
  Colour haze;                         ///< The pale colour that it fades toward as a back wall.
  void (&drawPattern)(const Surface&); ///< Goes over the fill, and stays within the row.
  void (&drawEdge)(const Edge&);       ///< On a floor it should stick out no more than a px.
  bool overgrows = false; ///< Whether it also has an edge against other ground, as foliage has.
};

extern const LookArt kHedge, kLeaves, kBark, kBrick, kWood, kMetal, kTiles, kStoneLook, kGlassLook,
    kCardboardLook, kClothLook, kPorcelainLook, kCrystalLook, kCheeseLook;

/// Null for `Look::plain`, which is the theme's to draw.
const LookArt* artOf(Look look);

} // namespace pcat::view
