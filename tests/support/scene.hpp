#pragma once

#include "sim/step.hpp"
#include "support/catch.hpp"
#include "support/test_tuning.hpp"

#include <functional>

namespace pcat::test {

constexpr Input kNothing{};
constexpr Input kLeft{.left = true};
constexpr Input kRight{.right = true};
constexpr Input kJump{.jump = true};
constexpr Input kLeftJump{.left = true, .jump = true};
constexpr Input kRightJump{.right = true, .jump = true};
constexpr Input kPounce{.pounce = true};
constexpr Input kRightPounce{.right = true, .pounce = true};
constexpr Input kDownJump{.down = true, .jump = true};

constexpr Input sling(int degrees) {
  return {.power = 100, .aim = static_cast<std::uint16_t>(degrees * 100)};
}

/// The level that a picture shows. Its lines may be indented.
Level levelOf(std::string_view picture);

/// One tick of a scene, in px and px/s. `x` and `y` are the top-left corner of the cat's box.
struct Moment {
  double x, y, vx, vy;
  bool grounded;
};

/// A small level, drawn as a picture, with a cat to drive about in it. It uses `testSheet`, and a
/// `LawChecker` checks the laws of collision on every tick.
class Scene {
public:
  using Settings = std::initializer_list<std::pair<std::string_view, double>>;

  explicit Scene(std::string_view picture, Settings settings = {});

  /// Moves the cat by so many px before play starts.
  void shift(double x, double y = 0);

  void hold(Input input, int ticks = 1);

  /// Holds until `done` is true, and fails the test if a minute of play goes by first.
  void holdUntil(Input input, const std::function<bool()>& done);

  double x() const { return trace_.back().x; }
  double y() const { return trace_.back().y; }
  double vx() const { return trace_.back().vx; }
  double vy() const { return trace_.back().vy; }
  double feet() const { return y() + 14; }
  bool grounded() const { return trace_.back().grounded; }
  bool playing() const { return world.status == Status::playing; }

  /// Every tick so far, the start first.
  const std::vector<Moment>& trace() const { return trace_; }
  bool alwaysGrounded() const;

  /// The most that the cat has risen above its start.
  double climbed() const;

  /// How often this has happened.
  int count(EventKind kind) const;

  Level level;
  Tuning tuning{};
  World world;

private:
  void record();

  std::vector<Moment> trace_;
  std::vector<EventKind> happened_;
};

} // namespace pcat::test
