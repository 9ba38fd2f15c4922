#include "view/props/moon/moon_props.hpp"

namespace pcat::view {

std::vector<PropArt> moonProps() {
  using namespace moon_props;
  using enum PropLayer;
  return {
      {"lander", behind, drawLander},
      {"fish-flag", behind, drawFlag},
      {"saucer-dish", behind, drawDish},
      {"crystals", behind, drawCrystals},
      {"moon-telescope", behind, drawTelescope},
      {"moon-fossil", onGround, drawFossil},
      {"planet", behind, drawPlanet},
      {"orrery", behind, drawOrrery},
      {"brass-cog", behind, drawCog},
      {"comet", behind, drawComet},
      {"falling-comet", behind, drawFallingComet},
      {"rising-comet", behind, drawRisingComet},
      {"comet-face", onGround, drawCometFace},
      {"aurora", behind, drawAurora},
      {"eclipse", behind, drawEclipse},
      {"fish-stars", behind, drawStarFish},
      {"cat-stars", behind, drawStarCat},
      {"crescent-lamp", behind, drawCrescent},
      {"sky-lantern", behind, drawLantern},
      {"cheese-knife", behind, drawCheeseKnife},
      {"cheese-slice", inFront, drawCheeseSlice},
      {"iron-weight", behind, drawWeight},
      {"cheese-door", onGround, drawMouseHole},
      {"grapes", behind, drawGrapes},
      {"upturned-armchair", behind, drawArmchair},
      {"upturned-lamp", behind, drawLamp},
      {"upturned-portrait", behind, drawPortrait},
      {"upturned-fireplace", behind, drawFireplace},
      {"upturned-house", behind, drawUpturnedHouse},
      {"lighthouse", behind, drawLighthouse},
      {"paper-sail", behind, drawSail},
      {"moon-whale", behind, drawWhale},
      {"moon-weed", behind, drawWeed},
      {"bottled-ship", behind, drawBottle},
  };
}

} // namespace pcat::view
