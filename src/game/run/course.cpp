#include "game/run/course.hpp"

#include "formats/saves/own_levels.hpp"

namespace pcat::game {

Course::Course(std::string source, Level built)
    : name(std::move(source)), level(std::make_shared<Level>(std::move(built))), id(name) {
  if (level->info().endlessSeed) {
    kind = Kind::endless;
  } else if (const formats::BuiltInLevel* builtIn = formats::findBuiltInLevel(name)) {
    kind = Kind::campaign;
    id = builtIn->id;
    index = static_cast<int>(builtIn - formats::builtInLevels().data());
  } else {
    id = formats::ownLevelId(name);
  }
}

std::string Course::title() const {
  const std::string& given = level->info().name;
  return given.empty() ? std::filesystem::path(name).stem().string() : given;
}

std::optional<Course> Course::next() const {
  if (kind != Kind::campaign || index + 1 == std::ssize(formats::builtInLevels()))
    return std::nullopt;
  return campaignCourse(index + 1);
}

Course campaignCourse(int index) {
  const std::string& id = formats::builtInLevels()[index].id;
  return {id, formats::buildLevel(formats::loadLevelText(id))};
}

} // namespace pcat::game
