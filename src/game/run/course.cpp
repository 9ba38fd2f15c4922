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
    pack = formats::campaign();
    index = pack->indexOf(id);
  } else {
    id = formats::ownLevelId(name);
  }
}

Course::Course(formats::SharedPack from, int place)
    : name(from->levels[place].id),
      level(std::make_shared<Level>(formats::buildLevel(*from->levels[place].text))),
      kind(from->isCampaign() ? Kind::campaign : Kind::pack), id(name), pack(std::move(from)),
      index(place) {}

std::string Course::title() const {
  const std::string& given = level->info().name;
  return given.empty() ? std::filesystem::path(name).stem().string() : given;
}

std::optional<Course> Course::next() const {
  if (!pack || pack->levels[index].night || pack->after(index) < 0)
    return std::nullopt;
  return Course{pack, pack->after(index)};
}

Course campaignCourse(int index) { return {formats::campaign(), index}; }

Course courseOf(const formats::SharedPack& pack, const Speedrun& speedrun) {
  Course course{pack, speedrun.level()};
  course.speedrun = speedrun;
  return course;
}

} // namespace pcat::game
