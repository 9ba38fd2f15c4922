// What all bosses share. The picture of each is in bosses/.
#include "view/bosses/boss_art.hpp"
#include "view/objects/objects.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

BossScene fightOf(const Scene& scene, const Actor& actor) {
  return {scene, *std::ranges::find(scene.level.rounds(), actor.state, &Round::state),
          scene.moment.now.state<Boss>(actor.state)};
}

Colour frameColourOf(Danger danger) {
  switch (danger) {
  case Danger::warning:
    return kGold;
  case Danger::harmful:
    return kHarmful;
  case Danger::weakSpot:
    break;
  }
  return kHelpful;
}

void drawHazardFrames(const Scene& scene, const Actor& actor) {
  for (const Hazard& hazard : fightOf(scene, actor).hazards())
    drawBoxFrame(scene, hazard.box, frameColourOf(hazard.danger));
}

void drawBoss(const Scene& scene, const Actor& actor) {
  const BossScene fight = fightOf(scene, actor);
  artOf(fight.round.kind).draw(fight);
  if (scene.options.highContrast)
    drawHazardFrames(scene, actor);
}

void drawBossBehind(const Scene& scene, const Actor& actor) {
  const BossScene fight = fightOf(scene, actor);
  artOf(fight.round.kind).drawBehind(fight);
}

/// A crown.
void drawBossMarker(const Scene& scene, CellPos) {
  scene.canvas.roundedRect({0, 0, 16, 16}, 3, kInk);
  for (const double x : {3.0, 8.0, 13.0})
    scene.canvas.polygon({{x, 3}, {11, 12}, {5, 12}}, kGold);
  scene.canvas.rect({4, 11, 8, 2.5}, kGold);
}

void drawMarkMarker(const Scene& scene, CellPos) {
  scene.canvas.line({4, 4}, {12, 12}, 2.5, kGold);
  scene.canvas.line({12, 4}, {4, 12}, 2.5, kGold);
}

} // namespace

const ObjectArt kBossArt = ActorArt{
    drawBoss, drawBossBehind, drawHazardFrames, {.drawMarker = drawBossMarker, .markerOnly = true}};
const ObjectArt kBossMarkArt = TileArt{drawNothing, drawNothing, {.drawMarker = drawMarkMarker}};

void showBossCue(Effect& effect) {
  artOf(bossKindIn(effect.event.value)).showCue(effect, bossCueIn(effect.event.value));
}

} // namespace pcat::view
