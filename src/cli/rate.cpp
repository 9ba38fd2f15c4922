#include "cli/commands.hpp"
#include "cli/level_list.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/rate_picture.hpp"
#include "cli/verdicts.hpp"
#include "formats/input_error.hpp"
#include "solver/parallel.hpp"
#include "solver/repair/changes.hpp"

namespace pcat::cli {
namespace {

struct RateOptions {
  const CommonOptions& common;
  std::vector<std::string> levels; ///< Empty for all the built-in ones.
  playtester::Skill skill = playtester::kGoodPlayer;
  bool thorough = false;
  bool json = false;
  std::string picture;
  bool force = false;
};

std::optional<formats::OutputFile> pictureFileOf(const RateOptions& options) {
  if (options.picture.empty())
    return std::nullopt;
  if (options.levels.size() != 1 || game::namesPack(options.levels[0]))
    throw formats::InputError("--picture", 0, "shows one level, so name exactly one");
  return searchPictureFile({.picture = options.picture}, options.levels[0], options.common,
                           options.force);
}

ExitStatus rate(const RateOptions& options) {
  const std::vector<Override> overrides = game::overridesOf(options.common);
  const auto sheetOf = [&](const Level& level) { return solver::sheetOf(level, overrides); };
  const LevelList list = openLevels(options.levels, options.common);
  const std::optional<formats::OutputFile> picture = pictureFileOf(options);

  std::vector<RatedLevel> levels;
  for (std::size_t index = 0; index < list.levels.size(); ++index)
    levels.push_back({list.names[index], list.levels[index], {}});
  {
    const auto effort = options.thorough ? playtester::Effort::thorough : playtester::Effort::usual;
    ProgressLine progress{"rating"};
    const auto rateOne = [&](std::size_t index) {
      if (const Level& level = levels[index].level; !whyUnwinnable(level))
        levels[index].rating = playtester::rate(level, sheetOf(level), options.skill, effort);
    };
    solver::forEachInParallel(levels.size(), rateOne, std::ref(progress));
  }

  if (options.json)
    print(toJson(levels, options.skill));
  else if (levels.size() == 1)
    print(describeInFull(levels[0], options.skill));
  else if (!levels.empty())
    print(describeInBrief(levels));
  if (!list.complete)
    return kBadInput;
  if (picture)
    saveRatingPicture(levels[0], sheetOf(levels[0].level).tuning(), *picture);
  const auto winnable = [](const RatedLevel& rated) { return rated.rating.winnable(); };
  return std::all_of(levels.begin(), levels.end(), winnable) ? kDone : kAnswerIsNo;
}

void addSkill(Command& command, playtester::Skill& chosen) {
  std::vector<std::string> names;
  names.reserve(playtester::kSkills.size());
  for (const playtester::Skill& skill : playtester::kSkills)
    names.emplace_back(skill.name);
  const auto take = [&chosen](const std::string& name) {
    for (const playtester::Skill& skill : playtester::kSkills)
      if (skill.name == name)
        chosen = skill;
  };
  command.text("--skill", "SKILL", "How well the player plays (default: good)", take).oneOf(names);
}

} // namespace

void addRateCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<RateOptions>(RateOptions{common});
  Command command = program.add("rate", "Say how hard and how fair levels are, for a model player");
  addLevels(command, options->levels);
  addSkill(command, options->skill);
  command.flag("--thorough", "Take several times as long, for steadier figures", options->thorough);
  command.flag("--json", "Print a list with an object for each level", options->json);
  command.text("--picture", "FILE.png", "Draw where the player dies", options->picture);
  addForce(command, options->force);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return rate(*options); });
}

} // namespace pcat::cli
