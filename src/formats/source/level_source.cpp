#include "formats/source/level_source.hpp"

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "formats/name_order.hpp"
#include "formats/tiled/level_from_map.hpp"

#include <algorithm>
#include <filesystem>

namespace pcat::formats {
namespace {

/// "levels/1-garden/2-hop-up.level" has the id "hop-up".
std::string idOf(std::string_view path) {
  const std::string stem = std::filesystem::path(path).stem().string();
  return stem.substr(stem.find('-') + 1);
}

std::vector<BuiltInLevel> listBuiltInLevels() {
  std::vector<BuiltInLevel> levels;
  for (const Asset& asset : assets())
    if (asset.path.starts_with("levels/") && asset.path.ends_with(".level"))
      levels.push_back({idOf(asset.path), asset.path, asset.bytes});
  std::ranges::sort(levels, comesBefore, &BuiltInLevel::path);
  return levels;
}

/// A bare word that names no file was probably meant as an id.
bool isUnknownId(const std::filesystem::path& name) {
  std::error_code ignored;
  return !name.has_parent_path() && !name.has_extension() && !exists(name, ignored);
}

} // namespace

const std::vector<BuiltInLevel>& builtInLevels() {
  static const std::vector<BuiltInLevel> levels = listBuiltInLevels();
  return levels;
}

const BuiltInLevel* findBuiltInLevel(std::string_view id) {
  const auto& levels = builtInLevels();
  const auto found = std::find_if(levels.begin(), levels.end(),
                                  [&](const BuiltInLevel& level) { return level.id == id; });
  return found == levels.end() ? nullptr : &*found;
}

LevelText loadLevelText(const std::string& name, const LoadOptions& options) {
  if (const BuiltInLevel* level = findBuiltInLevel(name))
    return parseLevelText(level->text, name);
  if (isUnknownId(name))
    throw InputError(name, 0, "no such file or built-in level (`pcat levels` lists those)");
  const std::string text = readFile(name);
  LevelText level = tiled::isMap(name, text)
                        ? tiled::levelFromMap(tiled::readMap(text, name), options.terrain)
                        : parseLevelText(text, name);
  noteLikelyTypos(level);
  return level;
}

} // namespace pcat::formats
