#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/commands/output.hpp"
#include "pcat/app/commands/shot.hpp"
#include "pcat/app/commands/verdicts.hpp"

#include <cstdio>

namespace pcat::app {

ExitStatus solve(const SolveOptions& options) {
  const Tuning tuning = overridden(options.common).tuning();
  const Level level = openLevel(options.level, options.common);
  if (const auto reason = whyUnwinnable(level)) {
    warn(options.level + ": " + *reason);
    return kAnswerIsNo;
  }

  const SearchOptions& search = options.search;
  if (!search.picture.empty())
    checkPictureFile(search.picture);

  const solver::Claim goal;
  const solver::Proof proof =
      solver::prove(level, tuning, goal, search.timeLimit.value_or(solver::Options{}.seconds));
  if (!search.picture.empty())
    saveSearchPicture(level, tuning, proof.search, search.picture);
  if (search.map) // Standard output stays a script.
    std::fputs(drawMap(level, tuning, proof).c_str(), stderr);
  if (proof.search.verdict != solver::Verdict::won) {
    warn(options.level + ": " + describe(level, goal, proof));
    return kAnswerIsNo;
  }
  print("; " + describe(level, goal, proof) + '\n' + formats::writeScript(proof.route));
  return kDone;
}

} // namespace pcat::app
