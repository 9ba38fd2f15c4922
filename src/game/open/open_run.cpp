#include "game/open/open_run.hpp"

#include "formats/input_error.hpp"
#include "formats/overrides.hpp"
#include "formats/pack/pack_reader.hpp"
#include "formats/saves/own_levels.hpp"
#include "formats/source/level_source.hpp"
#include "sim/endless.hpp"

#include <cstdio>
#include <random>

namespace pcat::game {
namespace {

std::uint32_t randomSeed() {
  const std::uint32_t seed = std::random_device()() % 1'000'000; // Short enough to type.
  warn("--seed " + std::to_string(seed) + " repeats this run");
  return seed;
}

} // namespace

void warn(std::string_view message) {
  std::fputs(("pcat: " + formats::printable(message) + '\n').c_str(), stderr);
}

formats::LevelText openLevelText(const std::string& name, const CommonOptions& options) {
  formats::LevelText text = formats::loadLevelText(name, {options.terrain});
  for (const std::string& note : text.notes)
    warn(text.file + ": " + note);
  return text;
}

Level openLevel(const std::string& name, const CommonOptions& options) {
  if (name == "endless")
    return endlessLevel(options.seed ? *options.seed : randomSeed());
  if (options.seed)
    throw formats::InputError("--seed", 0, "only the level \"endless\" takes a seed");
  return formats::buildLevel(openLevelText(name, options));
}

std::vector<Override> overridesOf(const CommonOptions& options) {
  std::vector<Override> overrides;
  for (const std::string& file : options.tuningFiles)
    for (const Override& each : formats::parseTuningFile(formats::readFile(file), file))
      overrides.push_back(each);
  for (const std::string& assignment : options.overrides)
    overrides.push_back(formats::parseOverride(assignment, "--set", 0));
  return overrides;
}

TuningSheet overridden(const CommonOptions& options, TuningSheet sheet) {
  sheet.set(overridesOf(options));
  return sheet;
}

Course openCourse(const std::string& name, const CommonOptions& options) {
  Course course{name, openLevel(name, options)};
  course.terrain = options.terrain;
  return course;
}

bool namesPack(const std::string& name) {
  return name != "endless" && formats::findBuiltInLevel(name) == nullptr && formats::isPack(name);
}

Course openCourseInPack(const std::filesystem::path& pack, const std::filesystem::path& file) {
  const formats::SharedPack opened = formats::readPack(pack).pack;
  const int place = opened->indexOf(formats::ownLevelId(file));
  // A level that the pack has left out says why when it is opened alone.
  return place >= 0 ? Course{opened, place} : openCourse(file.string(), {});
}

} // namespace pcat::game
