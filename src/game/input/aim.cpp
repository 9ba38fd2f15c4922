#include "game/input/aim.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pcat::game {
namespace {

constexpr int kFullTurn = 36000;
constexpr int kFineTurn = 25;
constexpr int kFastestTurn = 150; ///< A tick: half a turn a second.
constexpr int kTapTicks = 14;     ///< A press this short is one fine turn.
constexpr int kPowerStep = 10;

/// A stick wobbles as it springs back, so only a clear push points.
constexpr float kPointingPush = 0.6F;
constexpr float kShortestPull = 0.1F;

} // namespace

Input Aim::tick(const Buttons& buttons, std::optional<Offset> stick) {
  if (!stick) {
    turn(buttons);
    const int more = buttons.pressed(Action::up) - buttons.pressed(Action::down);
    power_ = std::clamp(power_ + more * kPowerStep, kPowerStep, 100);
  } else if (std::hypot(stick->x, stick->y) > kPointingPush) {
    pointAlong(*stick);
  }

  // Up is a jump key too, but here it means more power.
  if (!released_ && !(buttons.pressed(Action::jump) && !buttons.held(Action::up)))
    return {};
  const Input input = launch();
  cancel();
  return input;
}

void Aim::drag(Offset pull) {
  const float length = std::hypot(pull.x, pull.y);
  dragPower_.reset();
  if (length < kShortestPull)
    return;
  dragPower_ = static_cast<int>(std::min(length, 1.0F) * 100);
  pointAlong({-pull.x, -pull.y});
}

void Aim::letGo() { released_ = dragPower_.has_value(); }

void Aim::cancel() {
  dragPower_.reset();
  turningFor_.reset();
  released_ = false;
}

Input Aim::launch() const {
  return {.power = static_cast<std::uint8_t>(dragPower_.value_or(power_)),
          .aim = static_cast<std::uint16_t>(centidegrees_)};
}

void Aim::turn(const Buttons& buttons) {
  const int direction = buttons.held(Action::left) - buttons.held(Action::right);
  const bool tapped = buttons.pressed(Action::left) || buttons.pressed(Action::right);
  // The key that walked the cat into the yarn may still be down, and is not meant as a turn.
  if (!tapped && !turningFor_)
    return;
  const int held = direction == 0 || tapped ? 0 : turningFor_.value_or(0) + 1;
  turningFor_ = held;
  const int turn = tapped ? kFineTurn : std::clamp((held - kTapTicks) * 3, 0, kFastestTurn);
  centidegrees_ = (centidegrees_ + direction * turn + kFullTurn) % kFullTurn;
}

void Aim::pointAlong(Offset direction) {
  const double turns = std::atan2(-direction.y, direction.x) / (2 * std::numbers::pi);
  centidegrees_ = static_cast<int>(std::lround(turns * kFullTurn) + kFullTurn) % kFullTurn;
}

} // namespace pcat::game
