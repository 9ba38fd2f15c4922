#include "formats/history/first_levels.hpp"

#include "assets/assets.hpp"

namespace pcat::formats {
namespace {

/// Each is kept as "history/levels/NUMBER-ID.level".
std::vector<FirstLevel> listFirstLevels() {
  std::vector<FirstLevel> levels;
  for (const auto& [path, bytes] : assets()) {
    if (!path.starts_with("history/levels/"))
      continue;
    const std::size_t start = path.find('-') + 1;
    levels.push_back({std::string(path.substr(start, path.rfind('.') - start)), bytes});
  }
  return levels;
}

} // namespace

const std::vector<FirstLevel>& firstLevels() {
  static const std::vector<FirstLevel> levels = listFirstLevels();
  return levels;
}

std::optional<Level> findFirstLevel(std::string_view id, std::uint64_t hash) {
  for (const FirstLevel& first : firstLevels())
    if (first.id == id)
      if (Level level = first.build(); level.hash() == hash)
        return level;
  return std::nullopt;
}

} // namespace pcat::formats
