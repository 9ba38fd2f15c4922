#pragma once

#include "pcat/path.hpp"
#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/surroundings.hpp"

namespace pcat {

/// One call of `step` in progress: all that its phases share.
struct Turn {
  World& world;
  Cat& cat;
  const Level& level;
  const Tuning& tuning;
  Input input;
  Events& events;
  Path path; ///< Of the cat, so far. Its end is where the cat is.

  bool jumpPressed() const { return input.jump && !cat.jumpHeld; }

  /// What is solid within `x` and `y` of the cat's box.
  Ground groundWithin(Fixed x, Fixed y) const {
    return groundIn(boxAt(path.end()).grown(x, y), level, world, tuning);
  }

  void tell(EventKind kind, Fixed value = 0) { tell(kind, boxAt(path.end()), value); }
  void tell(EventKind kind, const Box& where, Fixed value = 0) {
    events.add({kind, where.centre(), value});
  }

  /// Throws the cat upward at `speed`, off whatever it stood on.
  void toss(Fixed speed) {
    cat.velocity.y = -speed;
    cat.grounded = false;
    cat.rising = false;
    cat.coyote = 0;
    cat.tilt = 0;
  }

  void kill(Harm harm);

  /// Kills the cat unless it is invincible.
  void hurt(Harm harm);

  void transform(Form form);
};

// The phases of a tick, in the order in which `step` calls them. Each has a file of its own.

void ageCracks(Turn& turn);
void rideLifts(Turn& turn);
void steerWalker(Turn& turn);
void steerFlapper(Turn& turn);
void moveCat(Turn& turn);
void moveBall(Turn& turn);
void meetCreatures(Turn& turn);
void touchThings(Turn& turn);
void passPipes(Turn& turn);

/// Starts the crumbling of the blocks that the cat stands on.
void crackFloor(Turn& turn, const Ground& ground);

/// `move`, cut short where it would otherwise carry the ball right through a drop.
Vec shortOfDrops(const Turn& turn, Vec move);

/// Pops the drops that the ball hits where it is now, and turns it. Says whether there were any.
bool popDrops(Turn& turn);

} // namespace pcat
