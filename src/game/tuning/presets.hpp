#pragma once

#include "solver/repair/changes.hpp"
#include "text/translate.hpp"

namespace pcat::game {

/// A whole feel at once. It scales the constants that it finds, so it follows edits to config.hpp
/// and suits a level that has its own. Each leaves every built-in level winnable.
struct Preset {
  struct Factor {
    std::string_view constant;
    double times;
  };

  text::Message name;
  text::Message description;
  double tempo = 1;            ///< See solver/repair/scaling.hpp.
  std::vector<Factor> factors; ///< Each is used in place of what the tempo would give.

  solver::Changes changesTo(const TuningSheet& own) const;
};

/// The first changes nothing.
const std::vector<Preset>& presets();

} // namespace pcat::game
