#pragma once

// The two halves of `buildLevel`, for an editor, which must also show a level that is unfinished.

#include "formats/level/level_text.hpp"

namespace pcat::formats {

/// In seconds.
constexpr double kLongestPar = 24 * 60 * 60;

/// For a key such as `night`.
bool meansYes(std::string_view value);

/// Throws `InputError` if a value of the header or of a setting means nothing.
void checkValues(const LevelText& text);

/// Throws that too, and a `LevelError` for a cell of the grid that is at fault.
Level assembleLevel(const LevelText& text);

} // namespace pcat::formats
