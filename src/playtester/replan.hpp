#pragma once

// Planning again, when following the route will not do from where the cat really is.

#include "playtester/follow.hpp"
#include "playtester/random.hpp"

#include <optional>

namespace pcat::playtester {

/// A way to arrive at `end` that keeps all that is fixed in `plan`, whose tryout was `failed`.
/// It tries the same changes earlier or later, and then makes up as many as `guesses` other ways.
std::optional<Tryout> replan(Game& game, const Route& route, const State& state, const Plan& plan,
                             const Tryout& failed, int end, int guesses);

/// If the first change in `tryout` is a launch, the same with the middle of the aims that work.
Tryout centreAim(Game& game, const Route& route, const State& state, const Plan& plan,
                 Tryout tryout, int end);

/// Something that a player might do in `world` while `held` is down, as the next change.
Input randomInput(Random& random, const World& world, Input held);

/// Adds a few improvised changes to `plan`, the first on `tick`, when things stand about as `like`.
void improvise(Random& random, Plan& plan, Tick tick, const State& like);

} // namespace pcat::playtester
