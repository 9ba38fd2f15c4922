#include "cli/commands.hpp"
#include "cli/level_list.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/shot.hpp"
#include "cli/verdicts.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "solver/batch.hpp"
#include "solver/repair/changes.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

struct CheckOptions {
  const CommonOptions& common;
  std::vector<std::string> levels; ///< Empty for all the built-in ones.
  SearchOptions search;
  bool thorough = false;
  bool force = false;
};

struct Subject {
  std::string name; ///< Safe to print.
  const Level& level;
  Tuning tuning;
  std::vector<solver::Claim> claims; ///< The goal comes first. A playground has none.
  std::vector<solver::Proof> proofs; ///< One for each.
};

std::vector<Subject> subjectsOf(const LevelList& list, const std::vector<Override>& overrides,
                                bool thorough) {
  std::vector<Subject> subjects;
  for (std::size_t index = 0; index < list.levels.size(); ++index) {
    const Level& level = list.levels[index];
    subjects.push_back(
        {formats::printable(list.names[index]), level, solver::sheetOf(level, overrides).tuning()});
    if (!whyUnwinnable(level))
      subjects.back().claims = solver::claimsOf(level, thorough);
  }
  return subjects;
}

/// Meanwhile, a terminal shows how much is done.
void prove(std::vector<Subject>& subjects, const SearchOptions& search) {
  // Any route gives a verdict, but one that is drawn should be worth looking at.
  const bool drawn = search.map || !search.picture.empty();
  const solver::Options options{.style = drawn ? solver::Style::calm : solver::Style::any,
                                .timeLimit = search.timeLimit};
  std::vector<solver::Case> cases;
  for (const Subject& subject : subjects)
    for (const solver::Claim& claim : subject.claims)
      cases.push_back({&subject.level, subject.tuning, claim, options});

  ProgressLine progress{"searching"};
  std::vector<solver::Proof> proofs = solver::proveAll(cases, std::ref(progress));
  auto proof = proofs.begin();
  for (Subject& subject : subjects)
    while (subject.proofs.size() < subject.claims.size())
      subject.proofs.push_back(std::move(*proof++));
}

struct Report {
  bool passed = false;
  std::string line;
  std::string maps;
};

Report reportOn(const Subject& subject, const SearchOptions& options) {
  const Level& level = subject.level;
  const Tuning& tuning = subject.tuning;
  if (const auto reason = whyUnwinnable(level))
    return {false, *reason, ""};

  Report report{.passed = true};
  for (std::size_t index = 0; index < subject.claims.size(); ++index) {
    const solver::Claim& claim = subject.claims[index];
    const solver::Proof& proof = subject.proofs[index];
    const bool won = proof.search.verdict == solver::Verdict::won;
    const bool isGoal = claim.kind == solver::Claim::Kind::goal;
    if (won && !isGoal)
      continue;
    if (report.passed) // The first failure takes the place of the good news.
      report = {won, "", ""};
    report.line += (report.line.empty() ? "" : "; ") + describe(level, claim, proof);
    if (options.map)
      report.maps += drawMap(level, tuning, proof);
    if (isGoal && !won) // Every other claim ends at the goal too.
      break;
  }
  if (const std::size_t stops = level.checkpoints().size();
      report.passed && subject.claims.size() > 1)
    report.line += fmt::format(", with {} fish and {} checkpoint{} proved", level.fish().size(),
                               stops, stops == 1 ? "" : "s");
  return report;
}

ExitStatus check(const CheckOptions& options) {
  const std::vector<Override> overrides = game::overridesOf(options.common);
  if (!options.search.picture.empty() &&
      (options.levels.size() != 1 || game::namesPack(options.levels[0])))
    throw formats::InputError("--picture", 0, "shows one level, so name exactly one");
  const LevelList list = openLevels(options.levels, options.common);
  if (list.levels.empty())
    return kBadInput;
  const auto picture =
      searchPictureFile(options.search, list.names.front(), options.common, options.force);

  std::vector<Subject> subjects = subjectsOf(list, overrides, options.thorough);
  prove(subjects, options.search);
  if (const Subject& only = subjects.front(); picture && !only.proofs.empty())
    saveSearchPicture(only.level, only.tuning, only.proofs.front().search, *picture);

  std::size_t width = 0;
  for (const Subject& subject : subjects)
    width = std::max(width, subject.name.size());
  bool allPassed = true;
  for (const Subject& subject : subjects) {
    const Report report = reportOn(subject, options.search);
    print(fmt::format("{:<{}}  {}\n{}", subject.name, width, report.line, report.maps));
    allPassed = allPassed && report.passed;
  }
  if (!list.complete)
    return kBadInput;
  return allPassed ? kDone : kAnswerIsNo;
}

} // namespace

void addCheckCommand(Command program, CommonOptions& common) {
  const auto options = std::make_shared<CheckOptions>(CheckOptions{common});
  Command command = program.add("check", "Say which levels can be won");
  addLevels(command, options->levels);
  command.flag("--thorough", "Also prove every fish, and the goal from every checkpoint",
               options->thorough);
  addSearch(command, options->search);
  addForce(command, options->force);
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return check(*options); });
}

} // namespace pcat::cli
