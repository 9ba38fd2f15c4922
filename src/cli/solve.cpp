#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/shot.hpp"
#include "cli/verdicts.hpp"
#include "solver/batch.hpp"

#include <cstdio>

namespace pcat::cli {
namespace {

struct SolveOptions {
  const CommonOptions& common;
  std::string level;
  SearchOptions search;
  bool fastest = false;
  bool force = false;
};

/// Meanwhile, a terminal shows that it is at work.
solver::Proof proveWithProgress(const solver::Case& only) {
  ProgressLine progress{"searching"};
  return solver::proveAll({&only, 1}, std::ref(progress)).front();
}

ExitStatus solve(const SolveOptions& options) {
  const Level level = game::openLevel(options.level, options.common);
  const Tuning tuning = game::overridden(options.common, level.ownTuning()).tuning();
  if (const auto reason = whyUnwinnable(level)) {
    game::warn(options.level + ": " + *reason);
    return kAnswerIsNo;
  }
  const SearchOptions& search = options.search;
  const auto picture = searchPictureFile(search, options.level, options.common, options.force);

  const solver::Claim goal;
  const solver::Style style = options.fastest ? solver::Style::fastest : solver::Style::calm;
  const solver::Proof proof =
      proveWithProgress({&level, tuning, goal, {.style = style, .timeLimit = search.timeLimit}});
  if (picture)
    saveSearchPicture(level, tuning, proof.search, *picture);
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
  command.flag("--fastest", "The quickest route that can be found, not the calmest",
               options->fastest);
  addSearch(command, options->search);
  addForce(command, options->force);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return solve(*options); });
}

} // namespace pcat::cli
