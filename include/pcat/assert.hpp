#pragma once

#include <cstdio>
#include <cstdlib>

namespace pcat {

[[noreturn]] inline void assertionFailed(const char* condition, const char* file, int line) {
  std::fprintf(stderr, "pcat: %s:%d: assertion failed: %s\n", file, line, condition);
  std::abort();
}

} // namespace pcat

/// States what only a mistake in the code could make false. It is checked in every build, because
/// a wrong result is worse than a stop. Bad input gets an error message instead.
#define PCAT_ASSERT(condition)                                                                     \
  ((condition) ? void() : ::pcat::assertionFailed(#condition, __FILE__, __LINE__))
