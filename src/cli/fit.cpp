#include "solver/repair/fit.hpp"

#include "cli/commands.hpp"
#include "cli/level_list.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/verdicts.hpp"
#include "formats/input_error.hpp"
#include "game/tuning/jump_design.hpp"
#include "game/tuning/tuning_file.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

using solver::constantNamed;

struct FitOptions {
  const CommonOptions& common;
  std::vector<std::string> levels;
  std::optional<double> jumpHeight;
  std::optional<double> jumpTime;

  bool designsJump() const { return jumpHeight || jumpTime; }
};

void addPositive(Command& command, const char* name, const char* unit, const char* help,
                 std::optional<double>& value) {
  command.text(name, unit, help, [name, &value](const std::string& text) {
    value = formats::parseNumber(text);
    if (!value || *value <= 0)
      throw formats::InputError(name, 0,
                                "expected a number above 0, not " + formats::inQuotes(text));
  });
}

/// Adds the jump's constants to the request. Says false if no values of them give that jump.
bool addJump(solver::FitRequest& request, const LevelList& list, const FitOptions& options) {
  const TuningSheet sheet = solver::sheetOf(list.levels.front(), request.given);
  const game::JumpShape now = game::jumpShapeOf(sheet);
  const game::JumpShape wanted{options.jumpHeight.value_or(now.height),
                               options.jumpTime.value_or(now.seconds)};
  const std::optional<solver::Changes> design = game::designJump(sheet, wanted);
  if (!design) {
    game::warn(fmt::format("no gravity and jump_speed in their ranges make a jump rise {:g} px in "
                           "{:g} s",
                           wanted.height, wanted.seconds));
    return false;
  }
  request.given = solver::merged(request.given, *design);

  // The hang is part of the jump, so it must stay, and be the same in every level.
  for (const Constant* hang : {&constantNamed("apex_speed"), &constantNamed("apex_weight")}) {
    request.kept.push_back(hang);
    for (const Level& level : list.levels)
      if (solver::sheetOf(level, request.given).get(*hang) != sheet.get(*hang))
        request.given = solver::merged(request.given, {{hang, sheet.get(*hang)}});
  }
  return true;
}

solver::Fit findFit(const LevelList& list, const solver::FitRequest& request) {
  ProgressLine progress{"fitting"};
  return solver::fit(list.levels, request, std::ref(progress));
}

std::string tuningFileOf(const solver::Fit& fit, const solver::Changes& given,
                         const LevelList& list) {
  std::string text;
  for (const Override& change : given)
    text += game::tuningLine(change);
  text += fit.repairs.empty() ? "; Every level is won with no other change.\n"
                              : "; With these too, every level is won.\n";
  for (const auto& [change, level] : fit.repairs) {
    const double old = list.levels[level].ownTuning().get(*change.constant);
    text += game::tuningLine(change, fmt::format("was {}, for {}", old, list.names[level]));
  }
  return text;
}

ExitStatus fit(const FitOptions& options, const Command& command) {
  solver::FitRequest request{.given = solver::merged(game::overridesOf(options.common), {})};
  for (const std::string_view name : {"gravity", "jump_speed"})
    if (options.designsJump() && solver::sets(request.given, constantNamed(name)))
      command.failUsage(fmt::format("a jump's height and time decide {}, so do not set it", name));
  // With nothing given, the likeliest cause of a loss is a gravity put into config.hpp on purpose.
  if (request.given.empty())
    request.kept.push_back(&constantNamed("gravity"));

  const LevelList list = openLevels(options.levels, options.common);
  if (!list.complete)
    return kBadInput;
  for (std::size_t index = 0; index < list.levels.size(); ++index)
    if (const auto reason = whyUnwinnable(list.levels[index])) {
      game::warn(list.names[index] + ": " + *reason);
      return kAnswerIsNo;
    }
  if (options.designsJump() && !addJump(request, list, options))
    return kAnswerIsNo;

  const solver::Fit found = findFit(list, request);
  if (found.hopeless) {
    game::warn("found no change to the other constants that wins " + list.names[*found.hopeless] +
               (list.levels.size() > 1 ? " along with the rest" : ""));
    return kAnswerIsNo;
  }
  if (options.designsJump()) {
    const game::JumpShape jump = game::jumpShapeOf(solver::sheetOf(list.levels[0], request.given));
    print(fmt::format("; A held jump rises {:.1f} px in {:.3f} s.\n", jump.height, jump.seconds));
  }
  print(tuningFileOf(found, request.given, list));
  return kDone;
}

} // namespace

void addFitCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<FitOptions>(FitOptions{common});
  Command command =
      program.add("fit", "Print a tuning file that keeps your values and wins every level");
  addLevels(command, options->levels);
  addPositive(command, "--jump-height", "PX", "How far a held jump should rise (a tile is 16 px)",
              options->jumpHeight);
  addPositive(command, "--jump-time", "S", "How long it should take to get to the top",
              options->jumpTime);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options, command] { return fit(*options, command); });
}

} // namespace pcat::cli
