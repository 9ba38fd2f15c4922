#include "view/bosses/boss_art.hpp"

namespace pcat::view {
namespace {

void draw(const BossScene& fight) {
  for (const Hazard& hazard : fight.hazards())
    fight.scene.canvas.rect(fight.scene.projection.toScreen(hazard.box), kCoral);
}

void showCue(Effect& effect, BossCue) { effect.add(ring(kCream, 20)); }

} // namespace

const BossArt kWasherArt{.draw = draw, .showCue = showCue};

} // namespace pcat::view
