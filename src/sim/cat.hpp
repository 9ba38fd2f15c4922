#pragma once

#include "sim/cat/pounce.hpp"
#include "sim/fields.hpp"
#include "sim/frame.hpp"
#include "sim/layers.hpp"

namespace pcat {

constexpr Fixed kCatSize = 14 * kPixel;

/// The cat's box with its top-left corner at `position`.
constexpr Box boxAt(Vec position) { return boxAt(position, {kCatSize, kCatSize}); }

enum class Form : std::uint8_t { walk, flap, ball };

constexpr std::array kForms{Form::walk, Form::flap, Form::ball};

/// Its word in a level's header and in a trace.
constexpr std::string_view wordOf(Form form) {
  switch (form) {
  case Form::walk:
    return "walk";
  case Form::flap:
    return "flap";
  case Form::ball:
    return "ball";
  }
  return {};
}

static_assert(wordOf(static_cast<Form>(kForms.size())).empty(), "add the new form to kForms");

struct Cat {
  Vec position{}; ///< The top-left corner of its box.
  Vec velocity{};
  Vec ride{};          ///< The velocity of the lift or belt that it last stood on.
  Vec heading{};       ///< The direction of a flying ball.
  Fixed ballSpeed = 0; ///< Zero while the ball hangs still for the player to aim.

  Form form = Form::walk;
  bool grounded = false;
  bool keepsMomentum = false; ///< On ice, or in the air since ice, rubber, a ride or a pounce.
  bool rising = false;        ///< In a jump that letting go would cut short.
  bool jumpHeld = false;      ///< On the tick before, which tells a press from a hold.
  std::int8_t facing = 1;
  std::int8_t tilt = 0; ///< px that its floor rises, against gravity, over 2 px to the right.
  std::int8_t wall = 0; ///< The side on which it presses against a wall that it can grip.

  // Countdowns, in ticks.
  std::uint8_t coyote = 0;
  std::uint8_t jumpBuffer = 0;
  std::uint8_t steeringLock = 0;

  std::uint8_t airJumpsUsed = 0;

  std::uint8_t grace = 0; ///< Ticks for which no creature or lift can kill it, after a respawn.
  Zone zone = Zone::none;
  Direction wind = Direction::none;
  Pounce pounce{};
  Fixed launchSpeed = 0; ///< What is left of a launch: letting go of jump never cuts below it.

  friend bool operator==(const Cat&, const Cat&) = default;

  constexpr auto fields() const {
    return std::tuple{field<Meaning::position>(position),
                      field<Meaning::speed>(velocity),
                      field<Meaning::speed>(ride),
                      field<Meaning::direction>(heading),
                      field<Meaning::speed>(ballSpeed),
                      field(form),
                      field(grounded),
                      field(keepsMomentum),
                      field(rising),
                      field(jumpHeld),
                      field(facing),
                      field(tilt),
                      field(wall),
                      field<Meaning::countdown>(coyote),
                      field<Meaning::countdown>(jumpBuffer),
                      field<Meaning::countdown>(steeringLock),
                      field(airJumpsUsed),
                      field<Meaning::countdown>(grace),
                      field(zone),
                      field(wind),
                      field(pounce),
                      field<Meaning::speed>(launchSpeed)};
  }

  constexpr Box box() const { return boxAt(position); }
  constexpr Vec centre() const { return position + Vec{kCatSize / 2, kCatSize / 2}; }
  constexpr bool upsideDown() const { return zone == Zone::reversed; }
  constexpr Frame frame() const { return {upsideDown()}; }
  constexpr bool aiming() const { return form == Form::ball && ballSpeed == 0; }
  constexpr bool wallSliding() const {
    return wall != 0 && !grounded && frame().convert(velocity).y > 0;
  }
};

} // namespace pcat
