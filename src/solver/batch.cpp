#include "solver/batch.hpp"

#include <future>
#include <numeric>
#include <thread>

namespace pcat::solver {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kShortTry = 0.4;
constexpr double kShare = 0.3;
constexpr double kLeastBudget = 9;

std::size_t cores() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Calls `work(index)` for each index on every core, and `wait()` every so often until all is done.
template <typename Work, typename Wait>
void inParallel(const std::vector<std::size_t>& indices, Work work, Wait wait) {
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> workers(std::min(cores(), indices.size()));
  for (std::future<void>& worker : workers)
    worker = std::async(std::launch::async, [&] {
      for (std::size_t taken = next++; taken < indices.size(); taken = next++)
        work(indices[taken]);
    });
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready)
      wait();
    worker.get();
  }
}

} // namespace

std::vector<Proof> proveAll(std::span<const Case> cases, const Tuning& tuning,
                            std::optional<double> seconds, const Progress& progress) {
  const Clock::time_point start = Clock::now();
  std::vector<Proof> proofs(cases.size());
  std::vector<std::size_t> open(cases.size());
  std::iota(open.begin(), open.end(), 0);
  std::atomic<std::size_t> settled = 0;
  const auto undecided = [&](std::size_t index) {
    return proofs[index].search.verdict == Verdict::outOfTime;
  };
  const auto tryOpenCases = [&](double limit, bool last) {
    const auto work = [&](std::size_t index) {
      proofs[index] = prove(*cases[index].level, tuning, cases[index].claim, limit);
      settled += last || !undecided(index) ? 1 : 0;
    };
    inParallel(open, work, [&] { progress(settled); });
    std::erase_if(open, std::not_fn(undecided));
  };

  tryOpenCases(seconds.value_or(kShortTry), seconds.has_value());
  if (seconds || open.empty())
    return proofs;
  const double budget = std::max(kLeastBudget, kShare * static_cast<double>(cases.size()));
  const double left = budget - std::chrono::duration<double>(Clock::now() - start).count();
  const std::size_t turns = (open.size() + cores() - 1) / cores();
  if (const double each = std::min(left / static_cast<double>(turns), Options{}.seconds);
      each > kShortTry)
    tryOpenCases(each, true);
  return proofs;
}

} // namespace pcat::solver
