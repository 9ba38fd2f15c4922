#pragma once

#include "view/scene/scene.hpp"

namespace pcat::view {

/// The walls that hide the backdrop: those of rooms, and those of the looks layer.
void drawBackWall(const Scene& scene);

/// Whether one of those walls is behind a cell.
bool hasWall(const Scene& scene, CellPos place);

/// Plants and other scenery that stand on the ground.
void drawAllClutter(const Scene& scene);

/// Blocks, slopes, ice and rubber.
void drawGround(const Scene& scene);

// The parts of those that the looks layer gives a material.
void drawMaterialWalls(const Scene& scene);
void drawMaterialGround(const Scene& scene);

/// The material that the ground in a cell is drawn in. Ice and rubber always look like themselves,
/// because they have rules of their own.
Look groundLook(const Scene& scene, CellPos place);

} // namespace pcat::view
