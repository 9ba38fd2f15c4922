#pragma once

#include <algorithm>
#include <array>

namespace pcat::game {

/// The stars on the campaign's medals that earn each coat. There are 210 to be had.
inline constexpr std::array kStarsForCoat{0, 6, 20, 45, 80, 125, 180};

/// How many coats that many stars have earned, with the one that the cat starts in.
constexpr int coatsEarned(int stars) {
  return static_cast<int>(std::ranges::upper_bound(kStarsForCoat, stars) - kStarsForCoat.begin());
}

} // namespace pcat::game
