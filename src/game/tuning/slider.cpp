#include "game/tuning/slider.hpp"

#include "solver/repair/notches.hpp"

#include <cmath>

namespace pcat::game {
namespace {

/// A range is wide if the value in config.hpp lies in its lowest quarter.
bool isWide(const Constant& constant) {
  return !constant.whole() && constant.value > 0 && constant.value < constant.max / 4;
}

/// How much of a wide slider goes to the values near its middle.
constexpr double kSteepness = 1.5;

/// An S-curve from 0 to 1, which is at a half for the value in config.hpp, and as far above that
/// for twice the value as it is below for half of it. A range that is not wide stays straight.
double bent(const Constant& constant, double value) {
  if (!isWide(constant))
    return value;
  const double odds = std::pow(value / constant.value, kSteepness);
  return odds / (1 + odds);
}

double unbent(const Constant& constant, double share) {
  return isWide(constant) ? constant.value * std::pow(share / (1 - share), 1 / kSteepness) : share;
}

} // namespace

float sliderPosition(const Constant& constant, double value) {
  const double left = bent(constant, constant.min);
  return static_cast<float>((bent(constant, value) - left) / (bent(constant, constant.max) - left));
}

double sliderValue(const Constant& constant, float position) {
  const double share = std::lerp(bent(constant, constant.min), bent(constant, constant.max),
                                 double{std::clamp(position, 0.0F, 1.0F)});
  return solver::nearestNotch(constant, unbent(constant, share));
}

double nudged(const Constant& constant, double value, int direction) {
  const std::vector<double> ahead =
      solver::notchesBetween(constant, value, direction > 0 ? constant.max : constant.min);
  return ahead.empty() ? value : ahead.front();
}

} // namespace pcat::game
