#include "formats/spelling.hpp"

#include <algorithm>
#include <vector>

namespace pcat::formats {

std::size_t editDistance(std::string_view from, std::string_view to) {
  // cost[i][j] is the distance between the first i letters of one and the first j of the other.
  std::vector cost(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const std::size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
    }
  }
  return cost.back().back();
}

bool isLikelyTypo(std::string_view typed, std::string_view meant) {
  const std::size_t allowed = meant.size() > 5 ? 2 : 1;
  return typed.size() <= meant.size() + allowed && editDistance(typed, meant) <= allowed;
}

} // namespace pcat::formats
