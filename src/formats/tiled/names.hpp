#pragma once

#include <string>
#include <string_view>
#include <vector>

// Lists of names, for messages.

namespace pcat::formats::tiled {

using Names = std::vector<std::string>;

/// "'Sky', 'Hills'". A very long list is cut short.
std::string listed(const Names& names);

/// "layer 'Sky'", or "layers 'Sky', 'Hills'".
std::string listed(std::string_view noun, const Names& names);

} // namespace pcat::formats::tiled
