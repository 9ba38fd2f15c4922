#include "game/run/ghost.hpp"

namespace pcat::game {

void Ghost::follow(Tick ticks) {
  run_.rewind(run_.ticks() - ticks);
  Events unheard;
  while (run_.ticks() < ticks && tape_.covers(run_.ticks()) && !run_.over())
    run_.advance(tape_.at(run_.ticks()), unheard);
}

} // namespace pcat::game
