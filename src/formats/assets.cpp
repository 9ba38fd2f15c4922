#include "pcat/formats/assets.hpp"

namespace pcat::formats {
namespace {

constexpr Asset kAssets[] = {
#include "assets.inc" // Written by cmake/Embed.cmake.
};

} // namespace

std::span<const Asset> assets() { return kAssets; }

} // namespace pcat::formats
