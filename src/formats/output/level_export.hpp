#pragma once

#include "formats/level/level_text.hpp"
#include "formats/output/output_file.hpp"

namespace pcat::formats {

/// Writes a level in the format that the file's extension names. A map also gets its tileset's
/// picture beside it, under a name that no other file there has.
/// Throws as `OutputFile` does, and then leaves what was in the file.
void saveLevel(const LevelText& level, const std::filesystem::path& file, const Inputs& inputs = {},
               bool force = false);

} // namespace pcat::formats
