#pragma once

#include "solver/solver.hpp"

#include <string>

namespace pcat::cli {

/// Writes a PNG of the whole level, with the cells that a search reached and the route on which it
/// came nearest. It needs a display, and throws `formats::InputError`.
void saveSearchPicture(const Level& level, const Tuning& tuning, const solver::Result& result,
                       const std::string& file);

/// Throws `formats::InputError` unless there is a display and `file` is the name of a PNG.
void checkPictureFile(const std::string& file);

} // namespace pcat::cli
