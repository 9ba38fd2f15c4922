#include "pcat/app/commands/inputs.hpp"
#include "pcat/app/commands/output.hpp"
#include "pcat/app/commands/shot.hpp"
#include "pcat/app/commands/verdicts.hpp"
#include "pcat/formats/input_error.hpp"
#include "pcat/formats/level_source.hpp"

#include <fmt/core.h>

#include <future>
#include <thread>
#include <utility>

namespace pcat::app {
namespace {

struct Job {
  solver::Claim claim;
  std::future<solver::Proof> proof;
};

struct Subject {
  std::string name;
  Level level;
  std::vector<Job> jobs; ///< The goal comes first. A playground has none.
};

/// Works through tasks on every core, in their order.
class Workers {
public:
  using Task = std::packaged_task<solver::Proof()>;

  explicit Workers(std::vector<Task> tasks) : tasks_(std::move(tasks)) {
    for (unsigned core = 0; core < std::max(1U, std::thread::hardware_concurrency()); ++core)
      threads_.emplace_back([this] {
        for (std::size_t index = next_++; index < tasks_.size(); index = next_++, ++done_)
          std::exchange(tasks_[index], {})();
      });
  }

  ~Workers() {
    next_ = tasks_.size();
    for (std::thread& thread : threads_)
      thread.join();
  }

  /// Waits for a result. Meanwhile, a terminal shows how much is done.
  solver::Proof await(std::future<solver::Proof>& proof) const {
    using namespace std::chrono_literals;
    std::string progress;
    while (errorsGoToTerminal() && proof.wait_for(100ms) != std::future_status::ready) {
      progress = fmt::format("searching: {} of {} done", done_.load(), tasks_.size());
      fmt::print(stderr, "\r{}", progress);
    }
    if (!progress.empty())
      fmt::print(stderr, "\r{:{}}\r", "", progress.size());
    return proof.get();
  }

private:
  std::vector<Task> tasks_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> done_ = 0;
  std::vector<std::thread> threads_;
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
  std::vector<Subject> subjects;
  for (const std::string& name : names) {
    try {
      subjects.push_back({name, openLevel(name, options), {}});
    } catch (const formats::InputError& error) {
      warn(error.what());
    }
  }
  return subjects;
}

std::vector<Workers::Task> plan(std::vector<Subject>& subjects, const Tuning& tuning,
                                const CheckOptions& options) {
  std::vector<Workers::Task> tasks;
  for (Subject& subject : subjects) {
    if (whyUnwinnable(subject.level))
      continue;
    for (const solver::Claim& claim : solver::claimsOf(subject.level, options.thorough)) {
      tasks.emplace_back(
          [&level = subject.level, &tuning, claim, seconds = options.search.timeLimit] {
            return solver::prove(level, tuning, claim, seconds);
          });
      subject.jobs.push_back({claim, tasks.back().get_future()});
    }
  }
  return tasks;
}

struct Report {
  bool passed = false;
  std::string line;
  std::string maps;
};

Report reportOn(Subject& subject, const Workers& workers, const Tuning& tuning,
                const SearchOptions& options) {
  const Level& level = subject.level;
  if (const auto reason = whyUnwinnable(level))
    return {false, *reason, ""};

  Report report{.passed = true};
  for (Job& job : subject.jobs) {
    const solver::Proof proof = workers.await(job.proof);
    const bool won = proof.search.verdict == solver::Verdict::won;
    const bool isGoal = job.claim.kind == solver::Claim::Kind::goal;
    if (won && !isGoal)
      continue;
    if (report.passed) // The first failure takes the place of the good news.
      report = {won, "", ""};
    report.line += (report.line.empty() ? "" : "; ") + describe(level, job.claim, proof);
    if (isGoal && !options.picture.empty())
      saveSearchPicture(level, tuning, proof.search, options.picture);
    if (options.map)
      report.maps += drawMap(level, tuning, proof);
    if (isGoal && !won) // Every other claim ends at the goal too.
      break;
  }
  if (const std::size_t stops = level.checkpoints().size();
      report.passed && subject.jobs.size() > 1)
    report.line += fmt::format(", with {} fish and {} checkpoint{} proved", level.fish().size(),
                               stops, stops == 1 ? "" : "s");
  return report;
}

} // namespace

ExitStatus check(const CheckOptions& options) {
  const Tuning tuning = overridden(options.common).tuning();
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

  const Workers workers(plan(subjects, tuning, options));
  bool allPassed = true;
  for (Subject& subject : subjects) {
    const Report report = reportOn(subject, workers, tuning, options.search);
    print(fmt::format("{:<{}}  {}\n{}", subject.name, width, report.line, report.maps));
    allPassed = allPassed && report.passed;
  }
  if (subjects.size() < names.size())
    return kBadInput;
  return allPassed ? kDone : kAnswerIsNo;
}

} // namespace pcat::app
