#include "game/progress/medals.hpp"

#include <fmt/core.h>

namespace pcat::game {

std::string clockText(Tick time) {
  const Tick seconds = time / kTicksPerSecond;
  return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60,
                     time % kTicksPerSecond * 100 / kTicksPerSecond);
}

} // namespace pcat::game
