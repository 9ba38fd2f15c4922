#pragma once

#include "game/tuning/config_header.hpp"

#include <string>

// The tuning panel's arithmetic: presets, sliders, and the way back into config.hpp.
namespace pcat::game {

struct Preset {
  struct Factor {
    std::string_view constant;
    double times; ///< Its value in config.hpp, so a preset follows edits to the header.
  };

  std::string_view name;
  std::vector<Factor> factors;

  TuningSheet sheet() const;
};

/// The first is config.hpp as it stands.
const std::vector<Preset>& presets();

/// Where a value lies on its slider, from 0 to 1. Wide ranges are bent to give small values room.
float sliderPosition(const Constant& constant, double value);

/// The round value nearest to that position.
double sliderValue(const Constant& constant, float position);

/// `value` after some presses of an arrow key, each worth a few percent.
double nudged(const Constant& constant, double value, int presses);

} // namespace pcat::game
