#include "game/run/ghost.hpp"

namespace pcat::game {

void Ghost::follow(Tick ticks) {
  run_.rewind(run_.ticks() - ticks);
  Events unheard;
  while (run_.ticks() < ticks && !run_.over())
    if (!playback_.playTick(run_, unheard))
      return;
}

} // namespace pcat::game
