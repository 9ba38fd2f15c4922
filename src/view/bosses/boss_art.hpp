#pragma once

#include "sim/bosses/fight.hpp"
#include "view/scene/effect.hpp"
#include "view/scene/scene.hpp"

namespace pcat::view {

/// What the painter of a boss is given: one round, at the moment that the frame shows.
struct BossScene {
  const Scene& scene;
  const Round& round;
  const Boss& boss;

  /// Its centre, between two ticks.
  Vec position() const;

  double secondsInMove() const;

  /// For a round that is won. It stands still once the cat is at the goal.
  double secondsSinceWon() const;

  /// Whether the round waits, and all with a lower number are won. Later ones should not show yet.
  bool isNext() const;

  /// Each is where it is between two ticks.
  Hazards hazards() const;

  /// The direction of the cat from a point, 1 long: for eyes that follow it.
  Point gazeFrom(Vec eye) const;

  /// Whether the cat has just lost a life: for gloating.
  bool catIsDead() const { return scene.moment.now.status == Status::dead; }
};

inline void drawNothingBehind(const BossScene&) {}

/// Both painters draw in screen pixels, for a round in any stage. They must show every hazard,
/// under high contrast too.
struct BossArt {
  void (&draw)(const BossScene& fight); ///< In front of the ground, and behind the cat.
  void (&showCue)(Effect& effect, BossCue cue);
  void (&drawBehind)(const BossScene& fight) = drawNothingBehind; ///< Behind the ground.
};

extern const BossArt kBigDogArt, kCrowKingArt, kPikeArt, kSmokeArt, kBigVacuumArt, kWasherArt,
    kMoonFaceArt;

const BossArt& artOf(BossKind kind);

} // namespace pcat::view
