#pragma once

#include "view/scene/scene.hpp"

// The look of each tile but the bedrock. All draw in px from the corner of the tile's cell, and
// tiles.cpp picks one for each glyph.

namespace pcat::view {

void drawPlatform(const Scene& scene, CellPos place);
void drawCrumble(const Scene& scene, CellPos place);
void drawGate(const Scene& scene, CellPos place);
void drawSpring(const Scene& scene, CellPos place);

void drawSpikes(const Scene& scene, CellPos place);
void drawPipe(const Scene& scene, CellPos place);

void drawFishTile(const Scene& scene, CellPos place);
void drawDrop(const Scene& scene, CellPos place);
void drawPickup(const Scene& scene, CellPos place);

void drawSign(const Scene& scene, CellPos place);
void drawCheckpoint(const Scene& scene, CellPos place);
void drawGoal(const Scene& scene, CellPos place);

/// The side of the goal's box that hides a cat sitting in it.
void drawGoalFront(const Scene& scene);

void drawEndlessPipes(const Scene& scene);

/// The shape that tells a colour of drop and gate apart without its colour.
void drawColourMark(Canvas& canvas, int colour, Point centre, double size, Colour paint);

/// A number from 0 to 1 that keeps neighbours from moving in step.
double phaseOf(CellPos place);

} // namespace pcat::view
