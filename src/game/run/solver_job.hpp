#pragma once

#include "game/clock.hpp"
#include "game/run/run.hpp"
#include "solver/solver.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace pcat::game {

/// The solver on a thread of its own. Only the destructor ever waits for it.
class SolverJob {
public:
  struct Question {
    SharedLevel level;
    Tuning tuning;
    World from;
    solver::Options options{.style = solver::Style::calm}; ///< The job sets `cancel` itself.
  };

  SolverJob() = default;
  SolverJob(const SolverJob&) = delete;
  SolverJob& operator=(const SolverJob&) = delete;
  ~SolverJob();

  /// Drops any earlier question. The search begins once `delay` has passed with no newer one, so
  /// dragging a slider starts one search and not hundreds.
  void ask(Question question, Duration delay = {});

  void cancel();

  /// The answer to the last question: once, when it is ready.
  std::optional<solver::Result> answer();

private:
  void work();
  void replace(std::optional<Question> question, Duration delay);

  std::mutex mutex_;
  std::condition_variable wake_;
  std::optional<Question> question_;
  std::chrono::steady_clock::time_point due_;
  std::optional<solver::Result> answer_;
  std::atomic<bool> stale_ = false; ///< The search under way is no longer wanted.
  bool closing_ = false;
  std::thread thread_;
};

} // namespace pcat::game
