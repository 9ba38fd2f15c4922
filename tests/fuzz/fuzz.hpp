#pragma once

#include "formats/input_error.hpp"

#include <cstdint>
#include <cstdlib>
#include <functional>
#include <string_view>

/// Each fuzzer defines this. An `InputError` is a fair answer to bad text, and any other exception
/// is a finding.
void fuzz(std::string_view text);

inline void require(bool holds) {
  if (!holds)
    std::abort();
}

/// What the game writes, it must read back the same. Here even an `InputError` is a finding.
template <typename Value, typename Write, typename Parse>
void requireRoundTrip(const Value& value, Write write, Parse parse) noexcept {
  require(parse(write(value), "written") == value);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    fuzz({reinterpret_cast<const char*>(data), size});
  } catch (const pcat::formats::InputError&) {
  }
  return 0;
}
