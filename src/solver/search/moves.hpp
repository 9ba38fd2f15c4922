#pragma once

#include "sim/input.hpp"
#include "sim/world.hpp"

#include <unordered_map>

namespace pcat::solver {

/// Every way to hold the buttons of `kButtons`, those with fewer first.
const std::vector<Input>& everyMove();

/// Learns which buttons do something in one kind of place, by being told what came of trying them.
/// The others are then tried only now and then.
class Moves {
public:
  /// Those that hold only buttons which are known to do something, with fewer first.
  const std::vector<Input>& useful() const { return useful_; }

  /// Usually the same, but at first and now and then every move.
  const std::vector<Input>& nextToTry();

  /// This move did something that no move with fewer buttons did. That changes `useful` only if
  /// the move is not one of those.
  void learn(Input move);

private:
  Input known_; ///< Holds each button that is known to do something.
  std::vector<Input> useful_{Input{}};
  int visits_ = 0;
};

/// Keeps `Moves` apart by stage, by the cat's form and zone, and by the tile that it stands on.
class MoveBook {
public:
  Moves& at(const Cat& cat, int stage, const Level& level);

private:
  std::unordered_map<std::uint64_t, Moves> pages_;
};

/// `Input::aim` counts hundredths of a degree.
constexpr int kDegree = 100;
constexpr int kFullTurn = 360 * kDegree;

/// The launch of a ball. Any angle will do.
constexpr Input shot(int aim, int power = 100) {
  return {.power = static_cast<std::uint8_t>(power),
          .aim = static_cast<std::uint16_t>((aim % kFullTurn + kFullTurn) % kFullTurn)};
}

} // namespace pcat::solver
