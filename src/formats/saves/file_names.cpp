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

fs::path unusedFile(const fs::path& folder, std::string_view title, std::string_view suffix) {
  std::string words{title};
  std::ranges::replace_if(
      words,
      [](char letter) { return letter == ' ' || letter == '.' || letter == '/' || letter == '\\'; },
      '-');
  const std::string stem = fileStem(words);
  std::error_code ignored;
  fs::path path = folder / (stem + std::string(suffix));
  for (int number = 2; exists(symlink_status(path, ignored)); ++number)
    path = folder / (stem + '-' + std::to_string(number) + std::string(suffix));
  return path;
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

std::vector<fs::path> newestFilesIn(const fs::path& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code gone;
  for (fs::path& file : filesIn(folder))
    dated.emplace_back(last_write_time(file, gone), file);
  std::sort(dated.rbegin(), dated.rend());
  std::vector<fs::path> files;
  files.reserve(dated.size());
  for (auto& [time, file] : dated)
    files.push_back(std::move(file));
  return files;
}

} // namespace pcat::formats
