#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/shot.hpp"
#include "cli/verdicts.hpp"

#include <cstdio>

namespace pcat::cli {
namespace {

struct SolveOptions {
  const CommonOptions& common;
  std::string level;
  SearchOptions search;
};

ExitStatus solve(const SolveOptions& options) {
  const Level level = game::openLevel(options.level, options.common);
  const Tuning tuning = game::overridden(options.common, level.ownTuning()).tuning();
  if (const auto reason = whyUnwinnable(level)) {
    game::warn(options.level + ": " + *reason);
    return kAnswerIsNo;
  }

  const SearchOptions& search = options.search;
  if (!search.picture.empty())
    checkPictureFile(search.picture);

  const solver::Claim goal;
  const solver::Proof proof = solver::prove(level, tuning, goal, {.timeLimit = search.timeLimit});
  if (!search.picture.empty())
    saveSearchPicture(level, tuning, proof.search, search.picture);
  if (search.map) // Standard output stays a script.
    std::fputs(drawMap(level, tuning, proof).c_str(), stderr);
  if (proof.search.verdict != solver::Verdict::won) {
    game::warn(options.level + ": " + describe(level, goal, proof));
    return kAnswerIsNo;
  }
  print("; " + describe(level, goal, proof) + '\n' + formats::writeScript(proof.route));
  return kDone;
}

} // namespace

void addSolveCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<SolveOptions>(SolveOptions{common});
  Command command = program.add("solve", "Print an input script that wins a level");
  addLevel(command, options->level).required();
  addSearch(command, options->search);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return solve(*options); });
}

} // namespace pcat::cli
