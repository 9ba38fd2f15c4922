#include "game/run/solver_job.hpp"

#include <utility>

namespace pcat::game {

SolverJob::~SolverJob() {
  if (!thread_.joinable())
    return;
  {
    const std::lock_guard lock{mutex_};
    closing_ = true;
  }
  cancel();
  thread_.join();
}

void SolverJob::ask(Question question, Duration delay) {
  replace(std::move(question), delay);
  if (!thread_.joinable())
    thread_ = std::thread{&SolverJob::work, this};
}

void SolverJob::cancel() { replace(std::nullopt, {}); }

std::optional<solver::Result> SolverJob::answer() {
  const std::lock_guard lock{mutex_};
  return std::exchange(answer_, std::nullopt);
}

void SolverJob::replace(std::optional<Question> question, Duration delay) {
  const std::lock_guard lock{mutex_};
  question_ = std::move(question);
  due_ = std::chrono::steady_clock::now() + delay;
  answer_.reset();
  stale_ = true;
  wake_.notify_one();
}

void SolverJob::work() {
  std::unique_lock lock{mutex_};
  while (!closing_) {
    if (!question_) {
      wake_.wait(lock);
    } else if (const auto due = due_; std::chrono::steady_clock::now() < due) {
      wake_.wait_until(lock, due);
    } else {
      Question question = std::move(*question_);
      question.options.cancel = &stale_;
      question_.reset();
      stale_ = false;
      lock.unlock();
      solver::Result result =
          solver::solve(*question.level, question.tuning, question.from, question.options);
      lock.lock();
      if (!stale_)
        answer_ = std::move(result);
    }
  }
}

} // namespace pcat::game
