#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/shot.hpp"
#include "cli/verdicts.hpp"
#include "formats/input_error.hpp"
#include "formats/source/level_source.hpp"
#include "solver/batch.hpp"

#include <fmt/core.h>

namespace pcat::cli {
namespace {

struct CheckOptions {
  const CommonOptions& common;
  std::vector<std::string> levels; ///< Empty for all the built-in ones.
  SearchOptions search;
  bool thorough = false;
};

struct Subject {
  std::string name;
  Level level;
  Tuning tuning;
  std::vector<solver::Claim> claims; ///< The goal comes first. A playground has none.
  std::vector<solver::Proof> proofs; ///< One for each.
};

std::vector<std::string> namesToCheck(const CheckOptions& options) {
  std::vector<std::string> names = options.levels;
  if (names.empty())
    for (const formats::BuiltInLevel& level : formats::builtInLevels())
      names.push_back(level.id);
  return names;
}

/// A bad file is reported and left out, so that it hides nothing about the others.
std::vector<Subject> openAll(const std::vector<std::string>& names, const CommonOptions& options) {
  const std::vector<Override> overrides = game::overridesOf(options);
  std::vector<Subject> subjects;
  for (const std::string& name : names) {
    try {
      Level level = game::openLevel(name, options);
      TuningSheet sheet = level.ownTuning();
      sheet.set(overrides);
      subjects.push_back({name, std::move(level), sheet.tuning()});
    } catch (const formats::InputError& error) {
      game::warn(error.what());
    }
  }
  return subjects;
}

/// Meanwhile, a terminal shows how much is done.
void prove(std::vector<Subject>& subjects, const CheckOptions& options) {
  std::vector<solver::Case> cases;
  for (Subject& subject : subjects) {
    if (!whyUnwinnable(subject.level))
      subject.claims = solver::claimsOf(subject.level, options.thorough);
    for (const solver::Claim& claim : subject.claims)
      cases.push_back(
          {&subject.level, subject.tuning, claim, {.timeLimit = options.search.timeLimit}});
  }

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
    if (isGoal && !options.picture.empty())
      saveSearchPicture(level, tuning, proof.search, options.picture);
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
  const std::vector<std::string> names = namesToCheck(options);
  if (!options.search.picture.empty()) {
    if (options.levels.size() != 1)
      throw formats::InputError("--picture", 0, "shows one level, so name exactly one");
    checkPictureFile(options.search.picture);
  }
  std::vector<Subject> subjects = openAll(names, options.common);
  std::size_t width = 0;
  for (const Subject& subject : subjects)
    width = std::max(width, subject.name.size());

  prove(subjects, options);
  bool allPassed = true;
  for (const Subject& subject : subjects) {
    const Report report = reportOn(subject, options.search);
    print(fmt::format("{:<{}}  {}\n{}", subject.name, width, report.line, report.maps));
    allPassed = allPassed && report.passed;
  }
  if (subjects.size() < names.size())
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
  addTuning(command, common);
  addTerrain(command, common);
  command.run([options] { return check(*options); });
}

} // namespace pcat::cli
