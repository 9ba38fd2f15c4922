#include "cli/level_list.hpp"

#include "formats/input_error.hpp"
#include "formats/pack/pack_reader.hpp"
#include "formats/source/level_source.hpp"

namespace pcat::cli {
namespace {

void addPack(const std::string& name, LevelList& list) {
  const auto [pack, problems] = formats::readPack(name);
  for (const std::string& problem : problems)
    game::warn(problem);
  list.complete = list.complete && problems.empty();
  for (const formats::PackLevel& level : pack->levels) {
    for (const std::string& note : level.text->notes)
      game::warn(level.text->file + ": " + note);
    list.levels.push_back(formats::buildLevel(*level.text));
    list.names.push_back(level.text->file);
  }
}

} // namespace

LevelList openLevels(std::vector<std::string> names, const CommonOptions& options) {
  if (names.empty())
    for (const formats::BuiltInLevel& level : formats::builtInLevels())
      names.push_back(level.id);

  LevelList list;
  for (std::string& name : names) {
    try {
      if (game::namesPack(name)) {
        addPack(name, list);
        continue;
      }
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
