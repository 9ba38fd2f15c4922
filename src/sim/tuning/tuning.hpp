#pragma once

#include "pcat/fixed.hpp"

namespace pcat {

/// The values of `Tuning::hit_policy`.
enum HitPolicy : Fixed { kFirstHit, kLastHit, kMeanHit };

/// The constants of config.hpp, which explains each, in the simulation's own units: sub-pixels,
/// ticks and millionths. A `TuningSheet` makes one.
struct Tuning {
  Fixed gravity, max_fall_speed;
  Fixed run_speed, run_acceleration, air_control, overspeed_drag;
  Fixed jump_speed, jump_release, apex_speed, apex_weight;
  Fixed coyote_time, jump_buffer_time, corner_correction;
  Fixed wall_slide_speed, wall_jump_speed, wall_jump_push, wall_jump_time, wall_jump_reach;
  Fixed ice_acceleration, ice_friction, ice_slope_pull, rubber_bounce;
  Fixed flap_speed, flap_carry_speed;
  Fixed ball_speed, ball_drag, ball_rest_speed, drop_radius, hit_scale, hit_policy;
  Fixed lift_speed, lift_wait_time, spring_speed, crumble_time, crumble_return_time;
  Fixed bounce_speed, vacuum_speed, crow_speed, frog_leap, frog_time;
  Fixed fan_strength, fan_speed, fan_side_speed, belt_speed;
  Fixed water_gravity, water_drag, sink_speed, swim_speed, swim_stroke_speed;
  Fixed light_gravity, heavy_gravity;
  Fixed pounce_speed, pounce_time, pounce_crouch_time, moth_return_time;
  Fixed dog_sight, dog_speed, dog_acceleration, dog_bark_time, dog_chase_time, dog_rest_time;
  Fixed level_second;
  Fixed respawn_time, respawn_grace_time, floor_jump_reach, forgiveness_lookahead;
  Fixed launch_guard, spring_catch, crush_escape, air_jumps, invincible;

  friend bool operator==(const Tuning&, const Tuning&) = default;
};

} // namespace pcat
