#include "formats/source/pack.hpp"

#include "formats/source/level_source.hpp"

#include <algorithm>

namespace pcat::formats {
namespace {

int countOf(Tile tile, const LevelText& text) {
  std::ptrdiff_t count = 0;
  for (const std::string& row : text.rows)
    count += std::ranges::count(row, static_cast<char>(tile));
  return static_cast<int>(count);
}

SharedPack readCampaign() {
  Pack pack;
  for (const BuiltInLevel& level : builtInLevels())
    pack.levels.push_back(packLevelOf(level.id, loadLevelText(level.id)));
  return std::make_shared<Pack>(std::move(pack));
}

} // namespace

PackLevel packLevelOf(std::string id, LevelText text) {
  const LevelInfo header = headerOf(text);
  PackLevel level{.id = std::move(id),
                  .theme = header.theme,
                  .night = header.night,
                  .climax = countOf(Tile::boss, text) > 0,
                  .fish = countOf(Tile::fish, text)};
  level.text = std::make_shared<LevelText>(std::move(text));
  return level;
}

int Pack::indexOf(std::string_view levelId) const {
  const auto found = std::ranges::find(levels, levelId, &PackLevel::id);
  return found != levels.end() ? static_cast<int>(found - levels.begin()) : -1;
}

int Pack::after(int index) const {
  for (int next = index + 1; next < size(); ++next)
    if (!levels[next].night)
      return next;
  return -1;
}

const SharedPack& campaign() {
  static const SharedPack pack = readCampaign();
  return pack;
}

} // namespace pcat::formats
