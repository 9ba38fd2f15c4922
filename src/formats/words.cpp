#include "formats/words.hpp"

#include "formats/text.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <charconv>
#include <cmath>

namespace pcat::formats {

std::string_view takeWord(std::string_view& text) {
  text = trimmed(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text.remove_prefix(word.size());
  return word;
}

std::optional<std::int64_t> parseWhole(std::string_view text, std::int64_t min, std::int64_t max) {
  const std::optional<double> number = parseNumber(text);
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(min) ||
      *number > static_cast<double>(max))
    return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::uint64_t checksum(std::string_view bytes) {
  const std::uint64_t crc = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return std::uint64_t{bytes.size()} << 32 | crc;
}

std::string writeHash(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::optional<std::uint64_t> parseHash(std::string_view text) {
  std::uint64_t hash = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 16 || std::from_chars(text.data(), end, hash, 16).ptr != end)
    return std::nullopt;
  return hash;
}

} // namespace pcat::formats
