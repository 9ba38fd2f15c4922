#pragma once

#include <filesystem>
#include <string>

// The ways in which a level's file comes to be.

namespace pcat::editor {

/// A small level that can be played and won, in the `.level` format.
std::string starterText(std::string_view name);

/// NAME.level in a folder, or with a number if that is taken.
std::filesystem::path unusedLevelFile(const std::filesystem::path& folder, std::string_view name);

/// Writes a level to a new file that is named after it, and makes the folder if need be. Throws
/// `InputError` if the text is no level, and `std::system_error`.
std::filesystem::path addLevel(const std::filesystem::path& folder, std::string_view text);

/// Text from the clipboard, without the fences that a chat or a forum puts round code.
std::string withoutFences(std::string_view pasted);

} // namespace pcat::editor
