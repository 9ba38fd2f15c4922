#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::view {

/// Breaks valid UTF-8 into the longest lines that `fit`, by Unicode's rules. So Japanese breaks
/// between most characters, but never before a full stop or a small kana. A word that is too long
/// for a line is broken between letters.
std::vector<std::string> breakIntoLines(std::string_view text,
                                        const std::function<bool(std::string_view)>& fits);

} // namespace pcat::view
