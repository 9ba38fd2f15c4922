#pragma once

#include "pcat/fixed.hpp"

#include <array>
#include <string_view>

namespace pcat::formats {

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// What files call each `Medal`.
inline constexpr std::array<std::string_view, 4> kMedalWords{"", "bronze", "silver", "gold"};

constexpr std::string_view wordFor(Medal medal) { return kMedalWords.at(static_cast<int>(medal)); }

/// The slowest time that earns a medal: par for gold, half as long again for silver, and three
/// times par for bronze.
constexpr Tick timeFor(Medal medal, Tick par) {
  if (medal == Medal::gold)
    return par;
  return medal == Medal::silver ? par + par / 2 : par * 3;
}

/// A level with no par gives no medals.
constexpr Medal medalFor(Tick time, Tick par) {
  for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze})
    if (par > 0 && time <= timeFor(medal, par))
      return medal;
  return Medal::none;
}

} // namespace pcat::formats
