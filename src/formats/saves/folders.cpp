#include "formats/saves/folders.hpp"

#include <cstdlib>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

/// The folder that an environment variable names. The XDG rules ignore one that is not absolute.
fs::path folderFrom(const char* variable, const fs::path& otherwise) {
  const char* value = std::getenv(variable);
  return value && fs::path(value).is_absolute() ? value : otherwise;
}

} // namespace

Folders userFolders() {
#if defined(_WIN32)
  const fs::path config = folderFrom("APPDATA", ".");
  const fs::path& data = config;
#elif defined(__APPLE__)
  const fs::path config = folderFrom("HOME", ".") / "Library" / "Application Support";
  const fs::path& data = config;
#else
  const fs::path config = folderFrom("HOME", ".") / ".config";
  const fs::path data = folderFrom("HOME", ".") / ".local" / "share";
#endif
  return {folderFrom("XDG_CONFIG_HOME", config) / "pcat",
          folderFrom("XDG_DATA_HOME", data) / "pcat"};
}

} // namespace pcat::formats
