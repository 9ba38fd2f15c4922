#pragma once

#include "formats/level/level_text.hpp"

#include <string>
#include <vector>

namespace pcat::formats {

struct BuiltInLevel {
  std::string id;        ///< Its file's name without the leading number. Saves are keyed by it.
  std::string_view path; ///< Under assets/.
  std::string_view text;
};

/// The campaign, in order of play.
const std::vector<BuiltInLevel>& builtInLevels();

/// The built-in level with that id, or null.
const BuiltInLevel* findBuiltInLevel(std::string_view id);

struct LoadOptions {
  std::vector<std::string> terrain; ///< The layers of a Tiled map that the user named as terrain.
};

/// Reads what a command calls LEVEL: a built-in level's id, or a file in any format.
/// Throws `InputError`.
LevelText loadLevelText(const std::string& name, const LoadOptions& options = {});

} // namespace pcat::formats
