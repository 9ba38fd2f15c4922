#pragma once

#include "cli/options.hpp"

namespace pcat::cli {

/// The levels that a command was asked about.
struct LevelList {
  std::vector<std::string> names; ///< One for each level, as it was typed.
  std::vector<Level> levels;
  bool complete = true; ///< No file was bad.
};

/// With no names, it opens every built-in level. A pack stands for its levels. A bad file is
/// reported and left out, so that it hides nothing about the others.
LevelList openLevels(std::vector<std::string> names, const CommonOptions& options);

} // namespace pcat::cli
