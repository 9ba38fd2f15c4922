#pragma once

// The [props] section of a level, and the list of props in assets/props.

#include "formats/level/level_text.hpp"

namespace pcat::formats {

constexpr int kMaxProps = 2'000;
constexpr int kMaxPropSide = 200;

/// Every prop that there is a picture of, at its usual size.
const std::vector<PropText>& propKinds();

/// Those that were drawn for one world.
std::vector<PropText> propKindsOf(Theme theme);

/// Null if there is none of that name.
const PropText* findPropKind(std::string_view name);

/// Why a level cannot have this prop as well, or nothing if it can.
std::optional<std::string> whyNotAdd(const PropText& prop, const LevelText& level);

/// The line for a prop. It gives only what is not usual.
std::string writeProp(const PropText& prop);

} // namespace pcat::formats
