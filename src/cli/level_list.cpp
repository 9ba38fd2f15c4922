#include "cli/level_list.hpp"

#include "formats/input_error.hpp"
#include "formats/source/level_source.hpp"

namespace pcat::cli {

LevelList openLevels(std::vector<std::string> names, const CommonOptions& options) {
  if (names.empty())
    for (const formats::BuiltInLevel& level : formats::builtInLevels())
      names.push_back(level.id);

  LevelList list;
  for (std::string& name : names) {
    try {
      list.levels.push_back(game::openLevel(name, options));
      list.names.push_back(std::move(name));
    } catch (const formats::InputError& error) {
      game::warn(error.what());
      list.complete = false;
    }
  }
  return list;
}

} // namespace pcat::cli
