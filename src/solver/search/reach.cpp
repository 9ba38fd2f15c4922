#include "solver/search/reach.hpp"

#include "solver/search/climbs.hpp"
#include "solver/search/key.hpp"

#include <numeric>

namespace pcat::solver {
namespace {

/// Places in the ranking count from here, so that the first few spots get nearly equal shares.
constexpr std::int64_t kFirstPlace = 4;

/// A spot that is not at the edge waits so many times longer between its turns.
constexpr std::int64_t kInsideHandicap = 8;

} // namespace

Spot& Reach::spotOf(const Cat& cat, int stage) {
  const CellPos cell = cellIn(level_, cat.centre());
  const int unused = static_cast<int>(spots_.size());
  const int number = numbers_.at(keyOf(cell.column, cell.row, stage, cat.form), unused);
  if (number == unused)
    spots_.push_back({.cell = cell, .stage = stage, .form = cat.form});
  return spots_[number];
}

const Spot& Reach::pick() {
  if (picksLeft_ == 0)
    shareOutTurns();
  --picksLeft_;
  Turn turn = turns_.top();
  turns_.pop();
  turn.due += turn.interval;
  turns_.push(turn);
  ++spots_[turn.spot].tries;
  return spots_[turn.spot];
}

/// Spots are ranked by distance, and one in place 40 gets half as many turns as one in place 20.
/// A spot that is new has had none, so it catches up first.
void Reach::shareOutTurns() {
  std::vector<int> order(spots_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int number) { return spots_[number].distance; });

  std::vector<Turn> turns;
  std::int64_t placeAtEdge = kFirstPlace;
  std::int64_t placeInside = kFirstPlace;
  for (const int number : order) {
    const Spot& spot = spots_[number];
    const std::int64_t interval = isAtEdge(spot) ? placeAtEdge++ : kInsideHandicap * placeInside++;
    turns.push_back({(spot.tries + 1) * interval, interval, number});
  }
  turns_ = std::priority_queue<Turn>({}, std::move(turns));
  picksLeft_ = 16 + spots_.size() / 8;
}

/// Whether the guide leads from here to a cell that is still to be reached, or there is a foothold
/// of that kind close by, which the guide may know nothing of.
bool Reach::isAtEdge(const Spot& spot) {
  const CellPos next = guide_.next(spot.cell, spot.stage);
  if (next == spot.cell ? spot.distance < Guide::kNoWay : !hasVisited(spot, next))
    return true;
  for (int row = spot.cell.row - 1; row <= spot.cell.row + 1; ++row)
    for (int column = spot.cell.column - 1; column <= spot.cell.column + 1; ++column)
      if (isFoothold(level_, {column, row}) && !hasVisited(spot, {column, row}))
        return true;
  return false;
}

bool Reach::hasVisited(const Spot& like, CellPos cell) const {
  return numbers_.contains(keyOf(cell.column, cell.row, like.stage, like.form));
}

} // namespace pcat::solver
