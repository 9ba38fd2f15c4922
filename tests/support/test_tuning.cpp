#include "support/test_tuning.hpp"

#include <stdexcept>
#include <string>

namespace pcat::test {

void set(TuningSheet& sheet, std::string_view name, double value) {
  const Constant* constant = findConstant(name);
  if (constant == nullptr)
    throw std::invalid_argument("no constant is called " + std::string(name));
  sheet.set(*constant, value);
}

TuningSheet testSheet() {
  constexpr std::pair<std::string_view, double> kValues[] = {
      {"gravity", 1440},          {"max_fall_speed", 360},
      {"run_speed", 120},         {"run_acceleration", 14400},
      {"air_control", 1},         {"overspeed_drag", 1440},
      {"jump_speed", 396},        {"jump_release", 0.5},
      {"apex_speed", 60},         {"apex_weight", 0.5},
      {"coyote_time", 0.1},       {"jump_buffer_time", 0.1},
      {"corner_correction", 4},   {"wall_slide_speed", 60},
      {"wall_jump_speed", 360},   {"wall_jump_push", 180},
      {"wall_jump_time", 0.2},    {"wall_jump_reach", 3},
      {"ice_acceleration", 240},  {"ice_friction", 60},
      {"ice_slope_pull", 0.5},    {"rubber_bounce", 1},
      {"flap_speed", 240},        {"flap_carry_speed", 120},
      {"ball_speed", 360},        {"ball_drag", 0},
      {"ball_rest_speed", 60},    {"drop_radius", 8},
      {"hit_scale", 0.9},         {"hit_policy", 2},
      {"lift_speed", 60},         {"lift_wait_time", 0},
      {"spring_speed", 600},      {"crumble_time", 0.5},
      {"crumble_return_time", 1}, {"bounce_speed", 420},
      {"vacuum_speed", 60},       {"crow_speed", 60},
      {"frog_leap", 48},          {"frog_time", 1},
      {"respawn_time", 0.3},      {"air_jumps", 0},
      {"invincible", 0}};
  TuningSheet sheet;
  for (const auto& [name, value] : kValues)
    set(sheet, name, value);
  return sheet;
}

} // namespace pcat::test
