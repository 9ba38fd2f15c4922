#pragma once

// Every number that shapes how pcat plays. Change one, then:
//
//     cmake --build build --target pcat && build/pcat check
//
// Each constant has a line on what it does, and after it its unit and range. The build reads those
// comments into the table behind `pcat tuning`, `--set` and the in-game tuning panel.

// clang-format off
namespace pcat::config {

// ---- Falling

// How hard the world pulls. More makes jumps lower and snappier; less makes them float.
constexpr double gravity = 1300; // px/s², 0 to 20000

// The fastest fall. Less leaves more time to steer on the way down.
constexpr double max_fall_speed = 380; // px/s, 1 to 4000

// ---- Running

// Top speed on ordinary ground. More stretches every jump.
constexpr double run_speed = 144; // px/s, 1 to 4000

// How quickly the cat starts, stops and turns. Less feels heavy.
constexpr double run_acceleration = 1800; // px/s², 0 to 20000

// The share of that acceleration left in the air. Less commits you to a jump.
constexpr double air_control = 0.7; // ratio, 0 to 1

// How quickly speed above a run fades while you hold on. Less lets a boost carry further.
constexpr double overspeed_drag = 400; // px/s², 0 to 20000

// ---- Jumping

// Upward speed at take-off. Height grows with its square.
constexpr double jump_speed = 375; // px/s, 1 to 4000

// The share of upward speed kept on letting go of jump. Less makes a tap a smaller hop.
constexpr double jump_release = 0.5; // ratio, 0 to 1

// The top of a jump is where the cat moves slower than this. More makes the hang longer.
constexpr double apex_speed = 60; // px/s, 0 to 4000

// The share of the pull felt at the top while jump is held. Less gives more time to aim.
constexpr double apex_weight = 0.5; // ratio, 0 to 1

// How long after leaving a ledge a jump still works. More forgives late presses.
constexpr double coyote_time = 0.1; // s, 0 to 1

// How long before landing a press is remembered. More forgives early presses.
constexpr double jump_buffer_time = 0.1; // s, 0 to 1

// How far a rising cat is nudged round a corner that it would bump. More forgives loose aim.
constexpr double corner_correction = 4; // px, 0 to 8

// ---- Walls

// The fastest fall while pressing against a wall. Less makes walls stickier.
constexpr double wall_slide_speed = 90; // px/s, 1 to 4000

// Upward speed of a wall jump. More climbs a shaft in fewer kicks.
constexpr double wall_jump_speed = 330; // px/s, 1 to 4000

// Sideways speed of a wall jump. More crosses wider shafts.
constexpr double wall_jump_push = 190; // px/s, 0 to 4000

// How long a wall jump overrides steering. Less lets the cat climb a single wall.
constexpr double wall_jump_time = 0.17; // s, 0 to 1

// How far from a wall a wall jump still works. More forgives turning away early.
constexpr double wall_jump_reach = 4; // px, 0 to 8

// ---- Ice and rubber

// How hard the keys push on ice. More makes ice fast and wild.
constexpr double ice_acceleration = 260; // px/s², 0 to 20000

// How quickly a coasting cat slows on ice. Less makes it glide for ever.
constexpr double ice_friction = 50; // px/s², 0 to 20000

// The share of the pull that drags the cat down a steep ice slope. More makes slides quicker.
constexpr double ice_slope_pull = 0.35; // ratio, 0 to 1

// The share of speed kept in a bounce off rubber. Less deadens it.
constexpr double rubber_bounce = 1; // ratio, 0 to 1

// ---- Flapping

// Upward speed of one flap. More needs taller gaps.
constexpr double flap_speed = 270; // px/s, 1 to 4000

// How fast a flapping cat is carried to the right. More leaves less time between pipes.
constexpr double flap_carry_speed = 108; // px/s, 1 to 4000

// ---- The ball

// Speed of a full-power launch. More reaches further and bounces more.
constexpr double ball_speed = 420; // px/s, 1 to 4000

// How quickly the ball slows. Less makes each shot last longer.
constexpr double ball_drag = 200; // px/s², 0 to 20000

// The ball uncurls once it has slowed to this. More hands back control sooner.
constexpr double ball_rest_speed = 30; // px/s, 0 to 4000

// The size of a drop. More makes it easier to hit.
constexpr double drop_radius = 7; // px, 4 to 16

// The share of the two radii within which ball and drop meet. Less asks for truer aim.
constexpr double hit_scale = 0.9; // ratio, 0 to 1

// Which of several drops hit at once turns the ball: 0 the first, 1 the last, 2 their mean.
constexpr double hit_policy = 2; // policy, 0 to 2

// ---- Lifts, springs and crumbling blocks

// How fast lifts travel. More lends more speed to a jump.
constexpr double lift_speed = 60; // px/s, 1 to 1200

// How long a lift rests at each end. More makes boarding easier.
constexpr double lift_wait_time = 0.5; // s, 0 to 5

// Upward speed from a spring. Height grows with its square.
constexpr double spring_speed = 560; // px/s, 1 to 4000

// How long a crumbling block holds once stood on. Less hurries you.
constexpr double crumble_time = 0.45; // s, 0 to 5

// How long a crumbled block stays away. More makes a slip cost more.
constexpr double crumble_return_time = 2; // s, 0 to 10

// ---- Creatures

// Upward speed from bouncing on a creature with jump held. More makes creatures better ladders.
constexpr double bounce_speed = 420; // px/s, 1 to 4000

// How fast robot vacuums patrol. More makes them harder to time.
constexpr double vacuum_speed = 42; // px/s, 1 to 1200

// How fast crows fly. More makes them harder to land on.
constexpr double crow_speed = 60; // px/s, 1 to 1200

// How high frogs leap. More opens a taller way under them.
constexpr double frog_leap = 56; // px, 0 to 96

// How long a frog sits, and how long it is in the air. Less narrows the moment to pass.
constexpr double frog_time = 0.9; // s, 0.2 to 5

// ---- Fans and belts

// How hard a fan blows up or down, as a multiple of gravity. Above 1 it lifts the cat.
constexpr double fan_strength = 2.5; // ratio, 0 to 10

// The fastest that a fan blows the cat up or down. More throws it higher past the wind.
constexpr double fan_speed = 240; // px/s, 0 to 4000

// How fast a fan carries the cat sideways. Above a run, there is no way against it.
constexpr double fan_side_speed = 90; // px/s, 0 to 1200

// How fast a belt carries the cat. More lends more speed to a jump.
constexpr double belt_speed = 72; // px/s, 0 to 1200

// ---- Water

// The share of gravity left in water. Less lets each stroke carry further.
constexpr double water_gravity = 0.25; // ratio, 0 to 1

// How quickly water changes the speed of a cat. Less lets a dive go deeper.
constexpr double water_drag = 1200; // px/s², 0 to 20000

// The fastest that the cat sinks. More makes diving quicker.
constexpr double sink_speed = 60; // px/s, 1 to 4000

// Top speed sideways in water.
constexpr double swim_speed = 96; // px/s, 1 to 4000

// Upward speed of one stroke. More needs taller gaps.
constexpr double swim_stroke_speed = 130; // px/s, 1 to 4000

// ---- Gravity zones

// The share of gravity left in a light zone. Less makes jumps there higher.
constexpr double light_gravity = 0.4; // ratio, 0 to 1

// The multiple of gravity in a heavy zone. More makes jumps there lower.
constexpr double heavy_gravity = 2; // ratio, 1 to 10

// ---- The pounce

// Speed of the dash. A jump out of it keeps this speed.
constexpr double pounce_speed = 360; // px/s, 1 to 4000

// How long the dash lasts. More crosses wider gaps. At 0 there is no pounce.
constexpr double pounce_time = 0.15; // s, 0 to 1

// How long the cat crouches first. More leaves time to choose a side.
constexpr double pounce_crouch_time = 0.05; // s, 0 to 0.5

// How long a caught moth stays away.
constexpr double moth_return_time = 2; // s, 0 to 10

// ---- The dog

// How near the cat can come before the dog wakes.
constexpr double dog_sight = 112; // px, 0 to 400

// Top speed of the dog. Above a run, it catches up.
constexpr double dog_speed = 126; // px/s, 1 to 1200

// How quickly the dog starts, stops and turns. Less makes it overshoot.
constexpr double dog_acceleration = 600; // px/s², 0 to 20000

// How long it barks before it runs. Less gives less warning.
constexpr double dog_bark_time = 0.6; // s, 0 to 5

// How long it runs before it stops to pant.
constexpr double dog_chase_time = 3; // s, 0 to 60

// How long it pants, or stays dazed after a bounce.
constexpr double dog_rest_time = 1.5; // s, 0 to 10

// How long a second lasts for all that a level times itself: its settings, socks and bosses.
constexpr double level_second = 1; // s, 0.25 to 4

// ---- Kindness

// From a death back to control. Less keeps you in the flow.
constexpr double respawn_time = 0.3; // s, 0 to 2

// How long after coming back no creature can hurt the cat.
constexpr double respawn_grace_time = 0.6; // s, 0 to 2

// How near above a floor a press waits for that floor, and kicks off no wall.
constexpr double floor_jump_reach = 12; // px, 0 to 32

// How far ahead a nudge or an early press is checked, and dropped if it would kill.
constexpr double forgiveness_lookahead = 2; // s, 0 to 5

// At 1, no jump or flap can slow the rise from a spring, a bounce or a fan.
constexpr double launch_guard = 1; // count, 0 to 1

// At 1, a spring also throws a rising cat, and lets go of one under a low ceiling.
constexpr double spring_catch = 1; // count, 0 to 1

// At 1, a lift squeezes out a cat that is invincible or has just come back.
constexpr double crush_escape = 1; // count, 0 to 1

// Extra jumps before landing. More makes every gap easier.
constexpr double air_jumps = 0; // count, 0 to 9

// At 1, nothing hurts and pits throw the cat back up.
constexpr double invincible = 0; // count, 0 to 1

} // namespace pcat::config
// clang-format on
