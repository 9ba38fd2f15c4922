#include "solver/search/moves.hpp"

#include "solver/core/effort.hpp"
#include "solver/search/key.hpp"

namespace pcat::solver {
namespace {

/// Every move is tried on the first few visits, and after that once in so many.
constexpr int kFirstVisits = 4;
constexpr int kRarely = 48;

std::vector<Input> combineButtons() {
  std::vector<Input> moves{Input{}};
  for (const Button& button : kButtons) {
    const std::vector<Input> without = moves;
    for (Input move : without) {
      move.*button.held = true;
      moves.push_back(move);
    }
  }
  // A route costs no life, and nobody steers both ways.
  std::erase_if(moves, [](Input move) { return move.retry || (move.left && move.right); });
  std::ranges::stable_sort(moves, {}, [](Input move) { return effortBetween({}, move); });
  return moves;
}

bool holdsMoreThan(Input move, Input other) {
  return std::ranges::any_of(kButtons,
                             [&](const Button& button) { return isPressed(button, other, move); });
}

} // namespace

const std::vector<Input>& everyMove() {
  static const std::vector<Input> moves = combineButtons();
  return moves;
}

const std::vector<Input>& Moves::nextToTry() {
  ++visits_;
  return visits_ <= kFirstVisits || visits_ % kRarely == 0 ? everyMove() : useful_;
}

void Moves::learn(Input move) {
  if (!holdsMoreThan(move, known_))
    return;
  for (const Button& button : kButtons)
    known_.*button.held |= move.*button.held;
  useful_ = everyMove();
  std::erase_if(useful_, [&](Input other) { return holdsMoreThan(other, known_); });
}

Moves& MoveBook::at(const Cat& cat, int stage, const Level& level) {
  const Vec underfoot = cat.centre() + cat.frame().convert(Vec{0, kTile / 2});
  const Tile floor = cat.grounded ? level.tile(cellPosOf(underfoot)) : Tile::air;
  return pages_[keyOf(stage, cat.form, cat.zone, cat.grounded, floor)];
}

} // namespace pcat::solver
