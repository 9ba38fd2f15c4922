#pragma once

#include "formats/level/level_text.hpp"
#include "solver/solver.hpp"
#include "support/test_tuning.hpp"

namespace pcat::test {

/// A level for the solver, drawn as a picture whose lines may be indented.
struct Puzzle {
  std::string_view picture;
  Zone zone = Zone::none; ///< Of the air that is drawn as ':'.
  std::vector<formats::ObjectText> objects;

  Level level() const;

  /// The same, with one glyph changed into another wherever it is.
  Level levelWith(char glyph, char instead) const;
};

/// Solves a level, and fails the test unless the route wins with no death.
solver::Result requireWon(const Level& level, const solver::Options& options = {},
                          const Tuning& tuning = testSheet().tuning());

/// Fails the test unless the verdict is "no route", and gives the reason.
solver::Obstacle requireLost(const Level& level, const Tuning& tuning = testSheet().tuning());

} // namespace pcat::test
