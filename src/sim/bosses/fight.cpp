#include "sim/bosses/fight.hpp"

namespace pcat {

const BossRules& rulesOf(BossKind kind) {
  static constexpr std::array<const BossRules*, kBossWords.size()> kRules{
      &kBigDogRules,    &kCrowKingRules, &kPikeRules,    &kSmokeRules,
      &kBigVacuumRules, &kWasherRules,   &kMoonFaceRules};
  return *kRules[static_cast<std::size_t>(kind)];
}

Hazards hazardsOf(const Round& round, const Boss& boss, Tick now) {
  Hazards hazards;
  if (boss.fighting())
    rulesOf(round.kind).addHazards(round, boss, now - boss.moveBegan, hazards);
  return hazards;
}

void Fight::cue(BossCue cue, Vec at) const {
  context.emit(EventKind::boss, boxAround(at, {}), bossEventValue(round.kind, cue));
}

void Fight::win() const {
  boss.stage = RoundStage::won;
  boss.wonAt = context.now();
  boss.moveBegan = 0; // So that the solver takes all ways of having won as alike.
  boss.count = 0;
  boss.target = {};
  world.gravityTurned = false;
  if (round.door >= 0)
    world.state<Door>(round.door).openUntil = Door::kForever;
  cue(round.number == kRounds ? BossCue::beaten : BossCue::hurt);
}

void Fight::breakBlock(CellPos cell) const {
  if (context.level.tile(cell) != Tile::crumble)
    return;
  const Crack broken{cell, context.now() - static_cast<Tick>(context.tuning.crumble_time)};
  world.cracks.removeIf([&](const Crack& crack) {
    return crack.cell == cell && !crack.fallenAt(context.now(), context.tuning);
  });
  if (world.crackAt(cell) == nullptr && !world.cracks.full())
    world.cracks.add(broken);
}

} // namespace pcat
