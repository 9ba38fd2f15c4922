// The textbook's gravity = 2h/t² and speed = 2h/t know nothing of the hang or of whole ticks. So
// both are found by bisection, with every jump played out by `step`.
#include "game/tuning/jump_design.hpp"

#include "game/run/forecast.hpp"

#include <cmath>

namespace pcat::game {
namespace {

constexpr double kTick = 1.0 / kTicksPerSecond;

/// The least value of the constant for which `enough` holds, or its most.
template <typename Enough>
double leastValue(const Constant& constant, Enough enough) {
  double low = constant.min;
  double high = constant.max;
  while (high - low > 0.001) {
    const double middle = (low + high) / 2;
    if (enough(middle))
      high = middle;
    else
      low = middle;
  }
  return high;
}

/// Upward, so that a jump of 48 px does clear three tiles.
double roundedUp(double value) {
  const double scale = value < 100 ? 100 : value < 1000 ? 10 : 1;
  return std::ceil(value * scale) / scale;
}

/// `sheet` with that gravity, and the jump speed that then rises `height`.
TuningSheet risingBy(TuningSheet sheet, double gravity, double height) {
  const Constant& speed = solver::constantNamed("jump_speed");
  sheet.set(solver::constantNamed("gravity"), gravity);
  const double least = leastValue(speed, [&](double value) {
    sheet.set(speed, value);
    return jumpShapeOf(sheet).height >= height;
  });
  sheet.set(speed, roundedUp(least));
  return sheet;
}

/// How far a jump is from the one wanted. Up to 1 is near enough.
double errorOf(JumpShape got, JumpShape wanted) {
  const double ticks = std::abs(std::round(got.seconds / kTick - wanted.seconds / kTick));
  return ticks + std::abs(got.height - wanted.height) / std::max(0.5, wanted.height / 100);
}

} // namespace

JumpShape jumpShapeOf(const TuningSheet& sheet) {
  const JumpArc arc = jumpArc(sheet.tuning());
  return {arc.height * toPixels(kTile), arc.ticksToTop * kTick};
}

std::optional<solver::Changes> designJump(const TuningSheet& sheet, JumpShape wanted) {
  const Constant& gravity = solver::constantNamed("gravity");
  const Constant& speed = solver::constantNamed("jump_speed");
  const auto gravityWithin = [&](double seconds) {
    return leastValue(gravity, [&](double value) {
      return jumpShapeOf(risingBy(sheet, value, wanted.height)).seconds < seconds;
    });
  };

  // A whole band of gravities rises for the same number of ticks. The height jumps a little as
  // ticks pass in and out of the hang, so some of them come nearer to it than others.
  const double lightest = gravityWithin(wanted.seconds + kTick / 2);
  const double heaviest = gravityWithin(wanted.seconds - kTick / 2);
  const auto error = [&](const TuningSheet& each) { return errorOf(jumpShapeOf(each), wanted); };
  std::vector<TuningSheet> designs;
  for (const double share : {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9})
    designs.push_back(
        risingBy(sheet, roundedUp(lightest + (heaviest - lightest) * share), wanted.height));
  const TuningSheet best = std::ranges::min(designs, {}, error);
  if (error(best) > 1)
    return std::nullopt;
  return solver::Changes{{&gravity, best.get(gravity)}, {&speed, best.get(speed)}};
}

} // namespace pcat::game
