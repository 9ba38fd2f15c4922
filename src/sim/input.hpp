#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace pcat {

/// What is held during one tick, by a player, a script or the solver. Buttons come first.
struct Input {
  bool left = false;
  bool right = false;
  bool down = false;
  bool jump = false;
  bool pounce = false;
  bool retry = false;     ///< Gives up this life, and so goes back to the checkpoint.
  std::uint8_t power = 0; ///< From 1 to 100 (percent), launches a ball that is aiming.
  std::uint16_t aim = 0;  ///< Of that launch, in hundredths of a degree: 0 is right, 9000 is up.

  friend bool operator==(const Input&, const Input&) = default;

  /// -1, 0 or 1. Both keys cancel out.
  constexpr int direction() const { return static_cast<int>(right) - static_cast<int>(left); }
};

/// A button, and its word in a script.
struct Button {
  std::string_view word;
  bool Input::*held;
};

inline constexpr auto kButtons = std::to_array<Button>({{"left", &Input::left},
                                                        {"right", &Input::right},
                                                        {"down", &Input::down},
                                                        {"jump", &Input::jump},
                                                        {"pounce", &Input::pounce},
                                                        {"retry", &Input::retry}});

static_assert(offsetof(Input, power) == kButtons.size(),
              "each button of Input needs a row in kButtons");

/// One line of an input script.
struct Hold {
  std::int32_t ticks = 0;
  Input input;

  friend bool operator==(const Hold&, const Hold&) = default;
};

using Script = std::vector<Hold>;

/// Adds ticks to a script, on its last line if that holds the same input.
inline void append(Script& script, Input input, std::int32_t ticks = 1) {
  if (!script.empty() && script.back().input == input)
    script.back().ticks += ticks;
  else if (ticks > 0)
    script.push_back({ticks, input});
}

} // namespace pcat
