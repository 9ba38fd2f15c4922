#pragma once

#include "solver/repair/changes.hpp"

// How constants go together, worked out from their units.
//
// Play a film of a level k times as fast, and every path stays where it was. Speeds are then k
// times as large, accelerations k² times, and durations 1/k times. So constants that are scaled
// like this win the same levels. That k is called the tempo here.
namespace pcat::solver {

/// Whether the constant changes with the tempo, and is neither an assist nor a rule of fairness.
bool followsTempo(const Constant& constant);

/// The tempo at which the constant's value `from` becomes `to`, if there is one.
std::optional<double> tempoBetween(const Constant& constant, double from, double to);

/// The constants of `sheet` that follow the tempo, each scaled to it.
Changes atTempo(const TuningSheet& sheet, double tempo);

/// The speeds at which the cat is sent upward. Each rises speed² / (2 × gravity).
const std::vector<const Constant*>& launchSpeeds();

/// These constants of `sheet`, each multiplied by `factor` and moved to the nearest notch.
Changes scaledBy(const TuningSheet& sheet, const std::vector<const Constant*>& chosen,
                 double factor);

} // namespace pcat::solver
