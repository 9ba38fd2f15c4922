#include "view/bosses/boss_art.hpp"

namespace pcat::view {
namespace {

/// Nothing but a cut moves further than this in a tick.
constexpr Fixed kLongestStep = kTile;

/// How far back from where it is now the frame shows something that has just made this step.
Vec lagOf(Vec step, const Moment& moment) {
  if (std::max(magnitude(step.x), magnitude(step.y)) > kLongestStep)
    return {};
  return step * static_cast<Fixed>((moment.blend - 1) * 256) / 256;
}

double secondsSince(Tick then, const Moment& moment) {
  return std::max(moment.seconds() - static_cast<double>(then) / kTicksPerSecond, 0.0);
}

} // namespace

Vec BossScene::position() const {
  const Vec before = scene.moment.before.state<Boss>(round.state).position;
  return boss.position + lagOf(boss.position - before, scene.moment);
}

double BossScene::secondsInMove() const { return secondsSince(boss.moveBegan, scene.moment); }
double BossScene::secondsSinceWon() const { return secondsSince(boss.wonAt, scene.moment); }

bool BossScene::isNext() const {
  return boss.stage == RoundStage::waiting &&
         std::ranges::all_of(scene.level.rounds(), [&](const Round& other) {
           return other.number >= round.number ||
                  scene.moment.now.state<Boss>(other.state).stage == RoundStage::won;
         });
}

Hazards BossScene::hazards() const {
  const World& earlier = scene.moment.before;
  const Hazards before = hazardsOf(round, earlier.state<Boss>(round.state), earlier.tick);
  Hazards now = hazardsOf(round, boss, scene.moment.now.tick);
  if (before.size() == now.size())
    for (const Hazard* old = before.begin(); Hazard & hazard : now)
      hazard.box = hazard.box.moved(lagOf(hazard.box.centre() - old++->box.centre(), scene.moment));
  return now;
}

Point BossScene::gazeFrom(Vec eye) const {
  const Point toCat = toPoint(scene.moment.cat().centre() - eye);
  return toCat / std::max(length(toCat), 1.0);
}

const BossArt& artOf(BossKind kind) {
  static constexpr std::array<const BossArt*, kBossWords.size()> kArt{
      &kBigDogArt,    &kCrowKingArt, &kPikeArt,    &kSmokeArt,
      &kBigVacuumArt, &kWasherArt,   &kMoonFaceArt};
  return *kArt[static_cast<std::size_t>(kind)];
}

} // namespace pcat::view
