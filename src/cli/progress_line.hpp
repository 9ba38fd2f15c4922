#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace pcat::cli {

/// A line on standard error that says how far a long command is. Only a terminal gets it, and it
/// is wiped when this goes out of scope.
class ProgressLine {
public:
  /// `activity` is a word such as "searching".
  explicit ProgressLine(std::string activity) : activity_(std::move(activity)) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// With this, `std::ref(line)` is a `solver::Progress`.
  void operator()(std::size_t done, std::size_t total);

private:
  std::string activity_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t width_ = 0; ///< Of the longest line so far.
};

} // namespace pcat::cli
