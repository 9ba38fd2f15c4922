#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace pcat::formats {

/// A thread that does jobs one after another, in the order given.
class Worker {
public:
  Worker() = default;

  /// Finishes every job first.
  ~Worker();

  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  /// Returns at once. The job must not throw.
  void add(std::function<void()> job);

  /// Returns once every job so far is done.
  void wait();

private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> jobs_; ///< The first stays here while it is being done.
  bool closing_ = false;
  std::thread thread_{[this] { work(); }};
};

} // namespace pcat::formats
