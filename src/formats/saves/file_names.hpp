#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pcat::formats {

/// A part of a file's name that recalls a level, in any script, and is safe on every system.
std::string fileStem(std::string_view level);

/// The same as the first release made it, with '_' for each byte that is not ASCII.
std::string asciiStem(std::string_view level);

/// The first of STEM-1SUFFIX, STEM-2SUFFIX and so on that is no file yet.
std::filesystem::path unusedPath(const std::filesystem::path& stem, std::string_view suffix);

/// A file in `folder` that is named after a title, and numbered only if that name is taken.
std::filesystem::path unusedFile(const std::filesystem::path& folder, std::string_view title,
                                 std::string_view suffix);

/// All that is in a folder, sorted by name. A folder that cannot be read counts as empty.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder);

/// The same, with the one that was changed last first.
std::vector<std::filesystem::path> newestFilesIn(const std::filesystem::path& folder);

} // namespace pcat::formats
