#include "view/looks/look.hpp"

#include <stdexcept>

namespace pcat::view {

// There is no `default`, so the compiler names a look that is missing.
const LookArt* artOf(Look look) {
  switch (look) {
  case Look::plain:
    return nullptr;
  case Look::hedge:
    return &kHedge;
  case Look::leaves:
    return &kLeaves;
  case Look::bark:
    return &kBark;
  case Look::brick:
    return &kBrick;
  case Look::wood:
    return &kWood;
  case Look::metal:
    return &kMetal;
  case Look::tiles:
    return &kTiles;
  case Look::stone:
    return &kStoneLook;
  case Look::glass:
    return &kGlassLook;
  case Look::cardboard:
    return &kCardboardLook;
  case Look::cloth:
    return &kClothLook;
  case Look::porcelain:
    return &kPorcelainLook;
  case Look::crystal:
    return &kCrystalLook;
  case Look::cheese:
    return &kCheeseLook;
  }
  throw std::logic_error("a level holds a glyph that is no look");
}

} // namespace pcat::view
