#pragma once

#include "editor/draft/area.hpp"

#include <string>
#include <string_view>

namespace pcat::editor {

/// A level's new text, with the comments, line ends and byte order mark of its `original` file.
/// Each comment stays with the line that it stood by, or failing that the next. `shift` is how far
/// the level's cells have moved since.
std::string withCommentsOf(std::string_view original, std::string_view text, CellPos shift);

} // namespace pcat::editor
