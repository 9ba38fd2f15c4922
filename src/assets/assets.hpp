#pragma once

#include <span>
#include <string_view>

namespace pcat {

/// A file that the build put inside the program, which therefore runs from any folder.
struct Asset {
  std::string_view path; ///< Under assets/, such as "levels/1-garden/1-first-steps.level".
  std::string_view bytes;
};

/// All of assets/levels and assets/sounds, sorted by path.
std::span<const Asset> assets();

} // namespace pcat
