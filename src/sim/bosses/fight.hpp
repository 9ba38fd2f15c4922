#pragma once

// What the rules of a boss consist of, and what they are given.

#include "sim/step_context.hpp"

namespace pcat {

/// No attack comes sooner than this after its warning.
constexpr Tick kLeastWarning = kTicksPerSecond / 2;

/// A part of a boss, or of its attack. Nothing else of a boss can be touched.
struct Hazard {
  enum class Danger : std::uint8_t {
    warning,  ///< Harmless, but shows where something is about to hurt.
    harmful,  ///< It costs the life, whatever the cat's form.
    weakSpot, ///< The cat bounces off it, and that is a hit.
  };

  Box box;
  Danger danger;
  std::uint8_t look; ///< What to draw there, from the list in the boss's own header.
};

using Danger = Hazard::Danger;
using Hazards = SmallList<Hazard, 48>;

/// One tick of a round that is being fought. Boxes are in the level's own coordinates.
struct Fight {
  const StepContext& context;
  World& world;
  const Round& round;
  Boss& boss;

  Box cat() const { return context.boxInLevel(); }

  /// Since the present move began.
  Tick elapsed() const { return context.now() - boss.moveBegan; }

  template <typename Move>
  void begin(Move move) const {
    boss.move = static_cast<std::uint8_t>(move);
    boss.moveBegan = context.now();
  }

  /// Has a sound played, and an effect shown, at the boss or somewhere else.
  void cue(BossCue cue) const { this->cue(cue, boss.position); }
  void cue(BossCue cue, Vec at) const;

  /// Ends the round for good, and opens its doors.
  void win() const;

  /// Makes the crumbling block in a cell fall at once, if there is one.
  void breakBlock(CellPos cell) const;
};

/// Each boss's file fills this in. It must cope with any arena, and with any number of marks.
struct BossRules {
  /// Once a tick, from the one on which the round begins with move 0.
  void (*update)(const Fight& fight);

  /// Its hazards, `elapsed` ticks into its move. They stay within the arena, or close to it.
  void (*addHazards)(const Round& round, const Boss& boss, Tick elapsed, Hazards& hazards);

  /// The cat has met a weak spot. This must take that spot away, or it counts again.
  void (*takeHit)(const Fight& fight) = nullptr;

  /// Where the cat has to get to for the next hit. It is a hint for the solver.
  CellPos (*nextWeakSpot)(const Round& round, const Boss& boss) = nullptr;

  /// Blows or drags the cat, by changing its velocity before it steers.
  void (*pushCat)(StepContext& context, const Round& round, const Boss& boss) = nullptr;
};

extern const BossRules kBigDogRules, kCrowKingRules, kPikeRules, kSmokeRules, kBigVacuumRules,
    kWasherRules, kMoonFaceRules;

const BossRules& rulesOf(BossKind kind);

/// None, unless the round is being fought.
Hazards hazardsOf(const Round& round, const Boss& boss, Tick now);

/// The box of that size round a centre.
constexpr Box boxAround(Vec centre, Vec size) { return boxAt(centre - size / 2, size); }

} // namespace pcat
