#pragma once

#include "view/scene/effect.hpp"

// The effects of what the cat does by itself.

namespace pcat::view {

void showJump(Effect& effect);
void showWallJump(Effect& effect);
void showAirJump(Effect& effect);
void showLanding(Effect& effect);
void showHeadBump(Effect& effect);
void showRubberBounce(Effect& effect);
void showFlap(Effect& effect);
void showLaunch(Effect& effect);
void showBallBounce(Effect& effect);
void showSqueeze(Effect& effect);
void showDeath(Effect& effect);

/// For a respawn, or a change of form.
void showNewCat(Effect& effect);

/// What the cat leaves behind as it runs, slides or rolls. Call it about 20 times a second.
void addTrail(Particles& particles, const Cat& cat, const Level& level);

} // namespace pcat::view
