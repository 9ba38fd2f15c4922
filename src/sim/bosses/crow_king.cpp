#include "sim/bosses/fight.hpp"

namespace pcat {
namespace {

void update(const Fight& fight) {
  if (!fight.round.arena.overlaps(fight.cat()))
    fight.win();
}

void addHazards(const Round&, const Boss& boss, Tick elapsed, Hazards& hazards) {
  const Danger danger = elapsed < kLeastWarning ? Danger::warning : Danger::harmful;
  hazards.add({boxAround(boss.position, {2 * kTile, 2 * kTile}), danger, 0});
}

} // namespace

extern const BossRules kCrowKingRules{.update = update, .addHazards = addHazards};

} // namespace pcat
