#pragma once

#include "formats/text.hpp"
#include "pcat/fixed.hpp"
#include "sim/input.hpp"

#include <string>
#include <vector>

namespace pcat::formats {

constexpr Tick kMaxScriptTicks = 24 * 60 * 60 * kTicksPerSecond;

/// An input script, and the `key: value` lines above it that make it a replay.
struct ScriptText {
  std::vector<Property> header;
  Script script;
};

/// Throws `InputError`.
ScriptText parseScript(std::string_view text, std::string_view file);

/// A line for each hold, such as "24 right jump".
std::string writeScript(const Script& script);

/// The length of a script in ticks.
Tick lengthOf(const Script& script);

} // namespace pcat::formats
