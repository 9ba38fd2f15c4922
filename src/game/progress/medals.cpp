#include "game/progress/medals.hpp"

#include <fmt/core.h>

#include <array>

namespace pcat::game {

std::string_view nameOf(Medal medal) {
  constexpr std::array kNames{"No medal", "Bronze", "Silver", "Gold"};
  return kNames[static_cast<int>(medal)];
}

std::string clockText(Tick time) {
  const Tick seconds = time / kTicksPerSecond;
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                     time % kTicksPerSecond * 100 / kTicksPerSecond);
}

} // namespace pcat::game
