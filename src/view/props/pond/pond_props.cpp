#include "view/props/pond/pond_props.hpp"

namespace pcat::view {

std::vector<PropArt> pondProps() {
  return {
      {"black-water", PropLayer::onGround, pond::drawBlackWater},
      {"reeds", PropLayer::behind, pond::drawReeds},
      {"great-fir", PropLayer::behind, pond::drawGreatFir},
      {"willow", PropLayer::behind, pond::drawWillow},
      {"frozen-falls", PropLayer::behind, pond::drawFrozenFalls},
      {"ice-cave", PropLayer::behind, pond::drawIceCave},
      {"mammoth", PropLayer::behind, pond::drawMammoth},
      {"fish-bones", PropLayer::onGround, pond::drawFishBones},
      {"burrow", PropLayer::onGround, pond::drawBurrow},
      {"snowdrift", PropLayer::inFront, pond::drawSnowdrift},
      {"trestle", PropLayer::behind, pond::drawTrestle},
      {"bunting", PropLayer::behind, pond::drawBunting},
      {"fairground-lights", PropLayer::behind, pond::drawFairgroundLights},
      {"grandstand", PropLayer::behind, pond::drawGrandstand},
      {"judges", PropLayer::behind, pond::drawJudges},
      {"sledge", PropLayer::behind, pond::drawSledge},
      {"helter-skelter", PropLayer::behind, pond::drawHelterSkelter},
      {"chevrons", PropLayer::behind, pond::drawChevrons},
      {"winding-key", PropLayer::behind, pond::drawWindingKey},
      {"big-wheel", PropLayer::behind, pond::drawBigWheel},
      {"fishing-hut", PropLayer::behind, pond::drawFishingHut},
      {"sailing-boat", PropLayer::behind, pond::drawSailingBoat},
      {"boat-tackle", PropLayer::behind, pond::drawBoatTackle},
      {"windmill", PropLayer::behind, pond::drawWindmill},
      {"beacon", PropLayer::behind, pond::drawBeacon},
      {"wreck", PropLayer::behind, pond::drawWreck},
      {"organ-pipes", PropLayer::behind, pond::drawOrganPipes},
      {"islet", PropLayer::behind, pond::drawIslet},
      {"iceberg", PropLayer::behind, pond::drawIceberg},
      {"lost-skate", PropLayer::onGround, pond::drawLostSkate},
      {"ammonite", PropLayer::onGround, pond::drawAmmonite},
      {"high-striker", PropLayer::behind, pond::drawHighStriker},
      {"angler", PropLayer::behind, pond::drawAngler},
      {"mist", PropLayer::behind, pond::drawMist},
      {"whale", PropLayer::behind, pond::drawWhale},
      {"pinball-table", PropLayer::behind, pond::drawPinballTable},
      {"lit-window", PropLayer::onGround, pond::drawLitWindow},
  };
}

} // namespace pcat::view
