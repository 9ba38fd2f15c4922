#include "assets/assets.hpp"

namespace pcat {
namespace {

constexpr Asset kAssets[] = {
#include "assets.inc" // Written by cmake/Embed.cmake.
};

} // namespace

std::span<const Asset> assets() { return kAssets; }

} // namespace pcat
