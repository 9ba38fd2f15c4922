#include "game/tweaks.hpp"

#include <cmath>

namespace pcat::game {
namespace {

double bendOf(const Constant& constant) { return constant.max > 100 ? 3 : 1; }

/// Three figures, as a person would write it.
double rounded(const Constant& constant, double value) {
  if (constant.whole() || value <= 0)
    return std::round(value);
  const double digits = std::min(2 - std::floor(std::log10(value)), 3.0);
  const double scale = std::pow(10, std::abs(digits));
  return digits > 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale;
}

double stepOf(const Constant& constant, double value) {
  if (constant.whole())
    return 1;
  if (constant.max <= 100)
    return constant.max <= 1 ? 0.01 : constant.max <= 10 && constant.unit == "s" ? 0.05 : 1;
  return value < 50 ? 1 : value < 200 ? 2 : value < 1000 ? 10 : value < 5000 ? 50 : 200;
}

} // namespace

TuningSheet Preset::sheet() const {
  TuningSheet sheet;
  for (const Factor& factor : factors) {
    const Constant& constant = *findConstant(factor.constant);
    sheet.set(constant, rounded(constant, constant.value * factor.times));
  }
  return sheet;
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      {"As built", {}},
      {"The Moon",
       {{"gravity", 0.165}, {"jump_speed", 0.6}, {"wall_jump_speed", 0.6}, {"flap_speed", 0.4}}},
      {"Jupiter", {{"gravity", 2.53}, {"max_fall_speed", 2}, {"jump_speed", 1.3}}},
      {"Underwater",
       {{"gravity", 0.3},
        {"max_fall_speed", 0.25},
        {"jump_speed", 0.55},
        {"flap_speed", 0.55},
        {"run_speed", 0.65},
        {"run_acceleration", 0.25}}},
      {"Zoomies", {{"run_speed", 1.8}, {"run_acceleration", 2}, {"wall_jump_push", 1.5}}},
      {"Unforgiving",
       {{"coyote_time", 0}, {"jump_buffer_time", 0}, {"corner_correction", 0}, {"apex_speed", 0}}},
  };
  return all;
}

float sliderPosition(const Constant& constant, double value) {
  const double share = (value - constant.min) / (constant.max - constant.min);
  return static_cast<float>(std::pow(share, 1 / bendOf(constant)));
}

double sliderValue(const Constant& constant, float position) {
  const double share = std::pow(std::clamp(position, 0.0F, 1.0F), bendOf(constant));
  return rounded(constant, std::lerp(constant.min, constant.max, share));
}

double nudged(const Constant& constant, double value, int presses) {
  // Going down takes the step of the values below, so that left undoes right.
  const double step = stepOf(constant, presses < 0 ? value * 0.999 : value);
  return std::clamp(rounded(constant, value + presses * step), constant.min, constant.max);
}

} // namespace pcat::game
