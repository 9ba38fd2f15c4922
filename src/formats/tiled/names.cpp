#include "formats/tiled/names.hpp"

#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace pcat::formats::tiled {

std::string listed(const Names& names) {
  constexpr std::size_t kMostNames = 100;
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), kMostNames); ++i)
    text += (i > 0 ? ", " : "") + inQuotes(names[i]);
  if (names.size() > kMostNames)
    text += fmt::format(" and {} more", names.size() - kMostNames);
  return text;
}

std::string listed(std::string_view noun, const Names& names) {
  return fmt::format("{}{} {}", noun, names.size() > 1 ? "s" : "", listed(names));
}

} // namespace pcat::formats::tiled
