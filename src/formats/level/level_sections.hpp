#pragma once

// The sections that may follow a level's grid: [zones], [looks] and [objects].

#include "formats/level/level_text.hpp"

namespace pcat::formats {

bool isSectionTitle(std::string_view line);

/// Reads the rest of the file into a level that has its grid. Throws `InputError`.
void readSections(std::string_view firstTitle, Lines& lines, LevelText& level);

std::string writeSections(const LevelText& level);

} // namespace pcat::formats
