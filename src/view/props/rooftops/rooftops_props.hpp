#pragma once

// The painters of the rooftops' props, by the file that each is in.

#include "view/props/prop_art.hpp"

namespace pcat::view::rooftops {

// street.cpp
void drawHouseWindows(const PropScene& prop);
void drawChimneyStack(const PropScene& prop);
void drawAlleyWashing(const PropScene& prop);
void drawWaterTower(const PropScene& prop);
void drawShoring(const PropScene& prop);
void drawRuin(const PropScene& prop);
void drawFalseWall(const PropScene& prop);

// cathedral.cpp
void drawNave(const PropScene& prop);
void drawGreatWindow(const PropScene& prop);
void drawLancets(const PropScene& prop);
void drawWeathercock(const PropScene& prop);
void drawGargoyle(const PropScene& prop);

// hotel.cpp
void drawHotelFront(const PropScene& prop);
void drawHotelSign(const PropScene& prop);
void drawRopes(const PropScene& prop);

// museum.cpp
void drawMuseumWall(const PropScene& prop);
void drawDinosaur(const PropScene& prop);
void drawFossil(const PropScene& prop);
void drawSkullFace(const PropScene& prop);
void drawPterosaur(const PropScene& prop);
void drawPortrait(const PropScene& prop);

// railway.cpp
void drawRailway(const PropScene& prop);
void drawTelegraph(const PropScene& prop);
void drawMast(const PropScene& prop);

// clock_tower.cpp
void drawClockFace(const PropScene& prop);
void drawCog(const PropScene& prop);
void drawPendulum(const PropScene& prop);
void drawTowerWindow(const PropScene& prop);
void drawBelfry(const PropScene& prop);

// after_dark.cpp
void drawWreckingCrane(const PropScene& prop);
void drawRookery(const PropScene& prop);
void drawHarvestMoon(const PropScene& prop);

// fair.cpp
void drawFairWheel(const PropScene& prop);
void drawGiantWheel(const PropScene& prop);
void drawBigTop(const PropScene& prop);
void drawSwingboat(const PropScene& prop);
void drawStrengthTest(const PropScene& prop);
void drawFairFlags(const PropScene& prop);

// palace.cpp
void drawDome(const PropScene& prop);
void drawCrowBanner(const PropScene& prop);
void drawNest(const PropScene& prop);

} // namespace pcat::view::rooftops
