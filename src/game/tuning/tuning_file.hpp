#pragma once

#include "solver/repair/changes.hpp"

#include <filesystem>
#include <string>

namespace pcat::game {

/// One line of a tuning file, with a comment at its end if there is one to make.
std::string tuningLine(const Override& change, std::string_view comment = {});

/// Writes the changes to the first of 1.tuning, 2.tuning and so on that `folder` lacks, and gives
/// its path. It waits for the disk, and throws `std::system_error`.
std::filesystem::path saveTuningFile(const std::filesystem::path& folder,
                                     const solver::Changes& changes);

} // namespace pcat::game
