// Blocks, slopes, ice and rubber. They are drawn as one mass by terrain/ground.cpp, not one by one.
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {

const ObjectArt kGroundArt = TileArt{drawNothing, drawSolidShape};
const ObjectArt kBlockArt =
    TileArt{drawNothing, drawSolidShape, {.neighbours = {".#.", "#.#", ".#."}}};
const ObjectArt kIceArt =
    TileArt{drawNothing, drawSolidShape, {.neighbours = {"...", "I.I", "..."}}};
const ObjectArt kCeilingSlopeArt =
    TileArt{drawNothing, drawSolidShape, {.neighbours = {".#.", "...", "..."}}};

} // namespace pcat::view
