#pragma once

#include "formats/saves/progress.hpp"

namespace pcat::formats {

/// Reads any format so far. Throws `InputError`, or `NewerVersion` for a file of a later pcat.
Progress parseProgress(std::string_view text, std::string_view file);

std::string writeProgress(const Progress& progress);

} // namespace pcat::formats
