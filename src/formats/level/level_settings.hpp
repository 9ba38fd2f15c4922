#pragma once

#include "formats/level/level_text.hpp"

namespace pcat::formats {

/// Checks the objects' settings against their mechanics. Throws `InputError`.
std::vector<SettingValue> settingsOf(const LevelText& level);

} // namespace pcat::formats
