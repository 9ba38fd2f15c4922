#pragma once

#include <cstddef>
#include <functional>

namespace pcat::solver {

/// Told now and then, on the caller's thread, how many jobs are done.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Calls `job(0)` to `job(count - 1)` on every core, and returns when all are done. Jobs start in
/// that order. An exception from a job comes out of this call. The game leaves `spareCores` free
/// for itself.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& job,
                       const Progress& progress = {}, int spareCores = 0);

} // namespace pcat::solver
