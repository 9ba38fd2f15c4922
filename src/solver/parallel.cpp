#include "solver/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace pcat::solver {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& job,
                       const Progress& progress, int spareCores) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> done = 0;
  const auto takeJobs = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      job(index);
      ++done;
    }
  };

  const std::size_t cores =
      std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - spareCores);
  std::vector<std::future<void>> workers(std::min(cores, count));
  for (std::future<void>& worker : workers)
    worker = std::async(std::launch::async, takeJobs);
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready)
      if (progress)
        progress(done, count);
    worker.get();
  }
}

} // namespace pcat::solver
