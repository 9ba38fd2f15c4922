#include "cli/progress_line.hpp"

#include "cli/output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace pcat::cli {

ProgressLine::~ProgressLine() {
  if (width_ == 0)
    return;
  std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
}

void ProgressLine::operator()(std::size_t done, std::size_t total) {
  if (!errorsGoToTerminal())
    return;
  const auto seconds = (std::chrono::steady_clock::now() - start_) / std::chrono::seconds{1};
  const std::string count = total > 1 ? fmt::format("{} of {} done, ", done, total) : "";
  const std::string line = fmt::format("{}: {}{} s", activity_, count, seconds);
  width_ = std::max(width_, line.size());
  fmt::print(stderr, "\r{:{}}", line, width_);
}

} // namespace pcat::cli
