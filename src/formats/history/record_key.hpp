#pragma once

#include "sim/level.hpp"

// A time can be compared only with others in the same level under the same constants. A record key
// is a hash of both, and best times and ghosts are stored under it.

namespace pcat::formats {

/// A constant that came after the first release is left out while it has the value that it shipped
/// with. So adding one changes no key, and editing one does.
std::uint64_t recordKey(std::uint64_t levelHash, const TuningSheet& sheet);

/// For a level under config.hpp and its own constants.
std::uint64_t recordKey(const Level& level);

/// The key as the first release worked it out, from the constants that it had.
std::uint64_t firstRecordKey(std::uint64_t levelHash, const TuningSheet& sheet);

} // namespace pcat::formats
