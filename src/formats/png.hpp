#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pcat::formats {

/// The bytes of a PNG file. `pixels` has red, green, blue and alpha for each, in reading order.
///
/// SFML can do this too, but a picture of a whole level takes it several times as long, and it
/// makes two more copies of the pixels on the way.
std::string encodePng(std::span<const std::uint8_t> pixels, int width);

/// Whether a file is a picture that pcat wrote, and that no other program has saved since.
bool isOwnPng(std::string_view file);

} // namespace pcat::formats
