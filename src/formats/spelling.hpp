#pragma once

#include <string_view>

namespace pcat::formats {

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
std::size_t editDistance(std::string_view from, std::string_view to);

/// Whether `typed` is a slip or, for a long word, two slips away from `meant`.
bool isLikelyTypo(std::string_view typed, std::string_view meant);

} // namespace pcat::formats
