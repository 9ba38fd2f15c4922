#include "formats/saves/file_names.hpp"

#include "formats/durable_file.hpp"
#include "formats/text.hpp"

#include <algorithm>

namespace pcat::formats {
namespace {

namespace fs = std::filesystem;

/// Without its folder and its extension, and in lower case.
std::string bareName(std::string_view level) {
  level.remove_prefix(level.find_last_of("/\\") + 1);
  const std::string name = lowercase(level.substr(0, level.rfind('.')));
  return name.empty() ? "level" : name;
}

char safeAscii(char letter) {
  const bool safe = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
  return safe || letter == '-' ? letter : '_';
}

} // namespace

std::string fileStem(std::string_view level) {
  constexpr std::size_t kLongest = 120;
  const std::string name = bareName(level);
  std::string stem;
  for (std::string_view rest = name; !rest.empty() && stem.size() < kLongest;) {
    const std::string_view character = firstCharacter(rest);
    if (character.size() > 1 && printable(character) == character)
      stem += character;
    else
      stem += safeAscii(character.front());
    rest.remove_prefix(character.size());
  }
  return stem;
}

std::string asciiStem(std::string_view level) {
  constexpr std::size_t kLongest = 60;
  std::string stem = bareName(level).substr(0, kLongest);
  std::transform(stem.begin(), stem.end(), stem.begin(), safeAscii);
  return stem;
}

fs::path unusedPath(const fs::path& stem, std::string_view suffix) {
  for (int number = 1;; ++number) {
    fs::path path = withSuffix(stem, '-' + std::to_string(number) + std::string(suffix));
    if (!exists(path))
      return path;
  }
}

std::vector<fs::path> filesIn(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code unreadable;
  for (fs::directory_iterator entry{folder, unreadable}; entry != fs::directory_iterator{};
       entry.increment(unreadable))
    files.push_back(entry->path());
  std::sort(files.begin(), files.end());
  return files;
}

} // namespace pcat::formats
