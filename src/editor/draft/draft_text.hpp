#pragma once

#include "editor/draft/draft.hpp"
#include "formats/level/level_text.hpp"

// Between a draft and the level format. Comments are left behind: see files/comments.hpp.

namespace pcat::editor {

Draft draftOf(const formats::LevelText& text);
formats::LevelText textOf(const Draft& draft);

} // namespace pcat::editor
