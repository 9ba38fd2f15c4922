#include "formats/saves/save_file.hpp"

namespace pcat::formats {

std::filesystem::path unusedPath(const std::filesystem::path& stem, std::string_view suffix) {
  for (int number = 1;; ++number) {
    std::filesystem::path path =
        withSuffix(stem, '-' + std::to_string(number) + std::string(suffix));
    if (!exists(path))
      return path;
  }
}

} // namespace pcat::formats
