#pragma once

#include "formats/saves/folders.hpp"

#include <vector>

// Looking after the player's levels and packs. It throws `InputError` and `std::system_error`.

namespace pcat::editor {

/// The newest first, since that is the one being worked on.
std::vector<std::filesystem::path> levelsAndPacksIn(const std::filesystem::path& folder);

/// Moves a level or a pack to a name in `folder` that is not taken, with any unsaved work on it,
/// and returns its new path.
std::filesystem::path moveInto(const std::filesystem::path& folder,
                               const std::filesystem::path& path, const formats::Folders& folders);

/// A level as text that needs no other file: in the `.level` format, with its pack's constants.
std::string textToSend(const std::filesystem::path& file);

/// Adds to a folder what came by the clipboard: the text of a level, or the path of a `.level` or
/// a `.zip`, which is what a file manager puts there.
std::filesystem::path addPasted(const std::filesystem::path& folder, std::string_view pasted);

} // namespace pcat::editor
