#pragma once

#include "pcat/mover.hpp"
#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/surroundings.hpp"

namespace pcat {

/// One tick of a living cat, in progress: all that the rules share.
///
/// While it lasts, the cat, its path and every shape that it hands out are in `frame`, where
/// gravity pulls toward +y. Pass anything taken from the level through `frame.convert`.
struct StepContext {
  StepContext(const Surroundings& surroundings, Cat& movingCat, const Input& held,
              World* worldToChange, Events* eventsToFill)
      : around(surroundings), cat(movingCat), input(held), changingWorld(worldToChange),
        events(eventsToFill) {}

  Surroundings around;
  Cat& cat;
  const Input& input;

  // Both are null in a `Trial`, which must leave no mark.
  World* changingWorld;
  Events* events;

  const Level& level = around.level;
  const World& world = around.world;
  const Tuning& tuning = around.tuning;
  const Frame frame = cat.frame();

  Path path{frame.convert(cat.box())}; ///< Of the cat, so far. Its end is where the cat is.
  Fixed gravity = tuning.gravity;      ///< In the cat's zone.
  Materials floor = 0;                 ///< What this tick's move ended on.
  Status status = Status::playing;
  Harm harm = Harm::none;

  Tick now() const { return around.now; }
  bool playing() const { return status == Status::playing; }
  bool isTrial() const { return changingWorld == nullptr; }
  bool jumpPressed() const { return input.jump && !cat.jumpHeld; }

  /// The only way for a rule to change anything but the cat: `change(World&)`.
  template <typename Change>
  void changeWorld(Change change) const {
    if (changingWorld != nullptr)
      change(*changingWorld);
  }

  /// The cat's box where it is now, in the level's own coordinates.
  Box boxInLevel() const { return frame.convert(path.box()); }

  /// What is solid in an area, with and without the lifts.
  Ground groundIn(const Box& area) const {
    Ground ground = around.groundIn(frame.convert(area));
    frame.convertAll(ground);
    return ground;
  }
  Ground tilesIn(const Box& area) const {
    Ground ground = around.tilesIn(frame.convert(area));
    frame.convertAll(ground);
    return ground;
  }

  /// What is solid within `x` and `y` of the cat's box.
  Ground groundWithin(Fixed x, Fixed y) const { return groundIn(path.box().grown(x, y)); }

  Footing footing() const { return footingAt(groundWithin(0, kPixel), path.box()); }

  /// Where an actor is, or was some ticks ago.
  Box boxOf(const Actor& actor, Tick ago = 0) const {
    return frame.convert(actor.boxAt(world, now() - ago, tuning));
  }

  /// Reports an event at the cat, or at a box in the level's own coordinates.
  void emit(EventKind kind, Fixed value = 0) const { emit(kind, boxInLevel(), value); }
  void emit(EventKind kind, const Box& where, Fixed value = 0) const {
    if (events != nullptr)
      events->add({kind, where.centre(), value});
  }

  /// For what any number of creatures can do in one tick. A crowd looks and sounds the same after
  /// the first few, so the rest make no event, and leave room for those that matter.
  void emitForCrowd(EventKind kind, const Box& where, Fixed value) const;

  void kill(Harm cause);

  /// Kills the cat unless it is invincible.
  void hurt(Harm cause);

  void transform(Form form);
};

} // namespace pcat
