#pragma once

// The whole simulation: a `Level`, a `Tuning`, a `World`, and `step`, which advances it.
//
//     const pcat::Level level{{"@..G", "####"}};
//     const pcat::Tuning tuning = level.ownTuning().tuning();
//     pcat::World world = pcat::startWorld(level, tuning);
//     pcat::Events events;
//     while (world.status == pcat::Status::playing)
//       pcat::step(world, level, tuning, {.right = true}, events);
//
// For collision alone, with a box and solids of your own, include <pcat/mover.hpp>.

#include "sim/step.hpp"
