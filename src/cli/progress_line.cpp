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
  const std::string line = fmt::format("{}: {} of {} done", activity_, done, total);
  width_ = std::max(width_, line.size());
  fmt::print(stderr, "\r{:{}}", line, width_);
}

} // namespace pcat::cli
