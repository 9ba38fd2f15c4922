#pragma once

#include "formats/input_error.hpp"

#include <cstdint>

namespace pcat::formats::tiled {

/// Compression, templates and large objects let a small file ask for any amount of work.
/// This counts that work in cells before it is done, and refuses past sixteen of the largest level.
class Budget {
public:
  explicit Budget(std::string file) : file_(std::move(file)) {}

  void spend(std::int64_t cells, int line = 0) {
    left_ -= cells;
    if (left_ < 0)
      throw InputError(file_, line,
                       "the layers and objects together are past the limit of 64,000,000 cells");
  }

private:
  std::string file_;
  std::int64_t left_ = 64'000'000;
};

} // namespace pcat::formats::tiled
