#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pcat::formats {

/// Removes the first word from `text` and returns it. It is empty once there is none.
std::string_view takeWord(std::string_view& text);

/// A whole number from `min` to `max` that fills all of `text`.
std::optional<std::int64_t> parseWhole(std::string_view text, std::int64_t min, std::int64_t max);

/// Tells whether bytes have changed. It is the same on every machine.
std::uint64_t checksum(std::string_view bytes);

/// Sixteen hexadecimal digits.
std::string writeHash(std::uint64_t hash);
std::optional<std::uint64_t> parseHash(std::string_view text);

} // namespace pcat::formats
