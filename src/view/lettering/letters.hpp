#pragma once

#include <string_view>

namespace pcat::view {

/// How many characters make up the first letter of a text that is not empty: one, and the accents
/// or the parts of an emoji that belong to it.
std::size_t letterLength(std::u32string_view text);

} // namespace pcat::view
