#include "support/test_tuning.hpp"

#include <stdexcept>
#include <string>

namespace pcat::test {
namespace {

using Value = std::pair<std::string_view, double>;

constexpr Value kFormat1Values[] = {{"gravity", 1440},          {"max_fall_speed", 360},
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

/// At 0, each of these rules is as it was in format 1.
constexpr Value kFairnessValues[] = {{"respawn_grace_time", 0.6},  {"floor_jump_reach", 12},
                                     {"forgiveness_lookahead", 2}, {"launch_guard", 1},
                                     {"spring_catch", 1},          {"crush_escape", 1}};

constexpr Value kLaterValues[] = {{"fan_strength", 2.5},      {"fan_speed", 240},
                                  {"fan_side_speed", 60},     {"belt_speed", 60},
                                  {"water_gravity", 0.25},    {"water_drag", 1200},
                                  {"sink_speed", 60},         {"swim_speed", 96},
                                  {"swim_stroke_speed", 130}, {"light_gravity", 0.4},
                                  {"heavy_gravity", 2},       {"pounce_speed", 360},
                                  {"pounce_time", 0.15},      {"pounce_crouch_time", 0.05},
                                  {"moth_return_time", 2},    {"dog_sight", 112},
                                  {"dog_speed", 90},          {"dog_acceleration", 600},
                                  {"dog_bark_time", 0.6},     {"dog_chase_time", 3},
                                  {"dog_rest_time", 1.5},     {"level_second", 1}};

} // namespace

void set(TuningSheet& sheet, std::string_view name, double value) {
  const Constant* constant = findConstant(name);
  if (constant == nullptr)
    throw std::invalid_argument("no constant is called " + std::string(name));
  sheet.set(*constant, value);
}

TuningSheet testSheet() {
  TuningSheet sheet;
  for (const std::span<const Value> values :
       {std::span<const Value>{kFormat1Values}, {kFairnessValues}, {kLaterValues}})
    for (const auto& [name, value] : values)
      set(sheet, name, value);
  return sheet;
}

TuningSheet format1Sheet() {
  TuningSheet sheet = testSheet();
  for (const Value& rule : kFairnessValues)
    set(sheet, rule.first, 0);
  return sheet;
}

bool isInFormat1(const Constant& constant) {
  return std::ranges::count(kFormat1Values, constant.name, &Value::first) > 0;
}

bool hasTestValue(const Constant& constant) {
  return isInFormat1(constant) ||
         std::ranges::count(kFairnessValues, constant.name, &Value::first) > 0 ||
         std::ranges::count(kLaterValues, constant.name, &Value::first) > 0;
}

} // namespace pcat::test
