#pragma once

#include "formats/level/level_text.hpp"

namespace pcat::formats {

constexpr std::string_view kManifestName = "pack.txt";

/// What a pack says of itself. All of it is optional.
struct Manifest {
  std::string name;
  std::string author;
  std::vector<std::string> tuning; ///< Each a line of constants, as in a level's header.
  std::vector<std::string> order;  ///< Files of levels.
  std::vector<std::string> others; ///< Comments, and lines with unknown keys.
};

/// Throws `InputError`.
Manifest parseManifest(std::string_view text, std::string_view file);

std::string writeManifest(const Manifest& manifest);

/// Where a folder has its manifest, in whatever letter case, or would have it.
std::filesystem::path manifestFileIn(const std::filesystem::path& folder);

/// That of the pack in a folder, or an empty one if it has none. Throws `InputError`.
Manifest manifestIn(const std::filesystem::path& folder);

/// Puts the pack's constants under the level's own.
void addConstants(const Manifest& manifest, LevelText& level);

} // namespace pcat::formats
