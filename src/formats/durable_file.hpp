#pragma once

#include <filesystem>
#include <string_view>

// The little that saving needs from the operating system. All of it throws `std::system_error`.

namespace pcat::formats {

/// `path` with `suffix` added to its name.
std::filesystem::path withSuffix(std::filesystem::path path, std::string_view suffix);

/// Writes beside the file, syncs, and renames. Whenever the program or the machine stops, the file
/// holds either all of the old text or all of the new. A link is followed, and a device or a pipe
/// is simply written to.
void replaceFile(const std::filesystem::path& path, std::string_view text);

/// While one lives, no other can be made for the same folder, in any process. The system lets go
/// of it when its process dies, so none is ever left stale.
class FolderLock {
public:
  /// Makes the folder if need be, and waits up to two seconds for its turn.
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();

  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

private:
  int descriptor_ = -1;
};

} // namespace pcat::formats
