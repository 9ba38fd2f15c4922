#pragma once

#include <filesystem>
#include <string_view>

// Writing files so that a crash loses nothing. All of it throws `std::system_error`.

namespace pcat::formats {

/// `path` with `suffix` added to its name.
std::filesystem::path withSuffix(std::filesystem::path path, std::string_view suffix);

enum class IfReadOnly { refuse, replace };

/// Writes a new file beside `path`, syncs it, and renames it. Whenever the program or the machine
/// stops, `path` holds either all of the old text or all of the new. It keeps its permissions, and
/// no other file is touched. A link is followed, and a device or a pipe is simply written to.
///
/// For a file that the user names, use `OutputFile`, which first asks whether it may be replaced.
void replaceFile(const std::filesystem::path& path, std::string_view text,
                 IfReadOnly ifReadOnly = IfReadOnly::refuse);

/// Where `path` leads through any links, even if there is no file there yet.
std::filesystem::path linkTarget(std::filesystem::path path);

/// Makes a folder, and any missing ones above it, that only this user can enter, as the XDG rules
/// ask. One that is there already stays as it is.
void makePrivateFolder(const std::filesystem::path& folder);

/// While one lives, no other can be made for the same folder, in any process. The system lets go
/// of it when its process dies, so none is ever left stale.
class FolderLock {
public:
  /// Makes the folder, as a private one, if need be. Waits up to two seconds for its turn, and then
  /// clears away any half-written file that a crash left there.
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();

  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

private:
  int descriptor_ = -1;
};

} // namespace pcat::formats
