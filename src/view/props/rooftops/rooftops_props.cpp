#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view {

std::vector<PropArt> rooftopsProps() {
  using namespace rooftops;
  return {
      {"house-windows", PropLayer::onGround, drawHouseWindows},
      {"chimney-stack", PropLayer::behind, drawChimneyStack},
      {"alley-washing", PropLayer::behind, drawAlleyWashing},
      {"water-tower", PropLayer::behind, drawWaterTower},
      {"shoring", PropLayer::behind, drawShoring},
      {"ruin", PropLayer::behind, drawRuin},
      {"false-wall", PropLayer::inFront, drawFalseWall},
      {"nave", PropLayer::behind, drawNave},
      {"great-window", PropLayer::onGround, drawGreatWindow},
      {"lancets", PropLayer::onGround, drawLancets},
      {"weathercock", PropLayer::behind, drawWeathercock},
      {"gargoyle", PropLayer::behind, drawGargoyle},
      {"hotel-front", PropLayer::behind, drawHotelFront},
      {"hotel-sign", PropLayer::behind, drawHotelSign},
      {"ropes", PropLayer::behind, drawRopes},
      {"museum-wall", PropLayer::behind, drawMuseumWall},
      {"dinosaur", PropLayer::behind, drawDinosaur},
      {"fossil", PropLayer::onGround, drawFossil},
      {"skull-face", PropLayer::onGround, drawSkullFace},
      {"pterosaur", PropLayer::behind, drawPterosaur},
      {"portrait", PropLayer::behind, drawPortrait},
      {"railway", PropLayer::behind, drawRailway},
      {"telegraph", PropLayer::behind, drawTelegraph},
      {"mast", PropLayer::behind, drawMast},
      {"clock-face", PropLayer::behind, drawClockFace},
      {"cog", PropLayer::behind, drawCog},
      {"pendulum", PropLayer::behind, drawPendulum},
      {"tower-window", PropLayer::behind, drawTowerWindow},
      {"belfry", PropLayer::behind, drawBelfry},
      {"wrecking-crane", PropLayer::behind, drawWreckingCrane},
      {"fair-wheel", PropLayer::behind, drawFairWheel},
      {"giant-wheel", PropLayer::behind, drawGiantWheel},
      {"big-top", PropLayer::behind, drawBigTop},
      {"swingboat", PropLayer::behind, drawSwingboat},
      {"strength-test", PropLayer::behind, drawStrengthTest},
      {"fair-flags", PropLayer::behind, drawFairFlags},
      {"rookery", PropLayer::behind, drawRookery},
      {"harvest-moon", PropLayer::behind, drawHarvestMoon},
      {"dome", PropLayer::behind, drawDome},
      {"crow-banner", PropLayer::behind, drawCrowBanner},
      {"nest", PropLayer::behind, drawNest},
  };
}

} // namespace pcat::view
