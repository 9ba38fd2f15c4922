#pragma once

#include "solver/repair/changes.hpp"

#include <string>

// The way from a tuning back into config.hpp.
namespace pcat::game {

/// The lines of config.hpp that differ in `sheet`, ready to paste over the old ones.
std::string changedLines(const TuningSheet& sheet);

struct HeaderEdit {
  struct Replacement {
    std::string_view name;
    std::string before; ///< As it was written, which may be an expression.
    std::string after;
  };

  std::string text;
  std::vector<Replacement> replacements; ///< A value that the header has already needs none.
};

/// `header` with these values in place of its own, and every other byte as it was. Throws an
/// `InputError` for `file` if it lacks one of the constants.
HeaderEdit editHeader(std::string_view header, std::string_view file,
                      const solver::Changes& changes);

} // namespace pcat::game
