#include "solver/guide.hpp"

#include "sim/hasher.hpp"
#include "sim/surroundings.hpp"
#include "solver/climbs.hpp"

#include <queue>

namespace pcat::solver {
namespace {

constexpr int kNoWay = 50'000'000;

/// Steps added for being shut off from the target, and for each drop that is still to pop.
constexpr int kShutOff = 10'000;
constexpr int kPerDrop = 400;

/// What a step up counts for where there seems to be nothing to jump from.
constexpr int kUnlikelyClimb = 50;

/// Fields are kept until they hold this many cells in all.
constexpr std::size_t kCachedCells = 8'000'000;

} // namespace

Guide::Guide(const Level& level, const Tuning& tuning, std::vector<CellPos> targets)
    : level_(level), targets_(std::move(targets)), climbs_(findClimbs(level, tuning)) {
  std::array<bool, kColours> gated{};
  forEachCell(level, level.bounds(), [&](CellPos, const Cell& cell) {
    if (isGate(cell.tile))
      gated[kindOf(cell.tile).colour] = true;
  });
  for (const CellPos drop : level.drops())
    if (gated[kindOf(level.tile(drop)).colour])
      keys_.push_back(drop);
}

std::uint64_t Guide::progressOf(const World& world) const {
  Hasher hasher;
  for (const CellPos drop : keys_)
    if (world.taken[level_.itemAt(drop)])
      hasher.add(drop);
  return hasher.value();
}

int Guide::estimate(const World& world, std::uint64_t progress) {
  const Field& field = fieldFor(world, progress);
  const Vec centre = world.cat.centre();
  const CellPos here{std::min(cellOf(centre.x), level_.columns() - 1),
                     std::min(cellOf(centre.y), level_.rows() - 1)};
  // Going by the best neighbour makes the guess fall smoothly within a cell.
  int best = kNoWay * 16;
  const int steps = field[indexOf(here)];
  for (int row = here.row - 1; row <= here.row + 1; ++row) {
    for (int column = here.column - 1; column <= here.column + 1; ++column) {
      const CellPos place{column, row};
      if (!level_.contains(place) || field[indexOf(place)] < steps - 1)
        continue;
      const Vec apart = place.box().centre() - centre;
      const auto px = static_cast<int>(std::max(magnitude(apart.x), magnitude(apart.y)) / kPixel);
      best = std::min(best, field[indexOf(place)] * 16 + px);
    }
  }
  return best;
}

const Guide::Field& Guide::fieldFor(const World& world, std::uint64_t progress) {
  if (const auto found = fields_.find(progress); found != fields_.end())
    return found->second;
  if (fields_.size() * level_.columns() * level_.rows() > kCachedCells)
    fields_.clear();
  return fields_[progress] = makeField(world);
}

Guide::Field Guide::makeField(const World& world) const {
  Field field(static_cast<std::size_t>(level_.columns()) * level_.rows(), kNoWay);
  flood(field, world, targets_, 0);

  std::vector<CellPos> left;
  for (const CellPos drop : keys_)
    if (!world.taken[level_.itemAt(drop)])
      left.push_back(drop);
  if (!left.empty()) {
    const int steps =
        kShutOff + kPerDrop * static_cast<int>(std::min<std::size_t>(left.size(), 100'000));
    flood(field, world, left, steps);
  }

  // With no way at all, the guess is the straight line, so that a failure ends near the target.
  const CellPos target =
      targets_.empty() ? CellPos{level_.columns(), level_.start().row} : targets_[0];
  forEachCell(level_, level_.bounds(), [&](CellPos place, const Cell&) {
    if (int& steps = field[indexOf(place)]; steps == kNoWay)
      steps += std::max(std::abs(place.column - target.column), std::abs(place.row - target.row)) -
               kMaxSide;
  });
  return field;
}

/// Dijkstra's algorithm, backward from `from`. With only two costs, two plain queues stay sorted.
void Guide::flood(Field& field, const World& world, const std::vector<CellPos>& from,
                  int steps) const {
  using Queue = std::queue<std::pair<int, CellPos>>;
  Queue likely;
  Queue unlikely;
  const auto reach = [&](Queue& queue, CellPos place, int count) {
    if (isOpen(place, world) && count < field[indexOf(place)]) {
      field[indexOf(place)] = count;
      queue.emplace(count, place);
    }
  };
  for (const CellPos place : from)
    reach(likely, place, steps);
  while (!likely.empty() || !unlikely.empty()) {
    Queue& next =
        unlikely.empty() || (!likely.empty() && likely.front().first < unlikely.front().first)
            ? likely
            : unlikely;
    const auto [count, place] = next.front();
    next.pop();
    if (count > field[indexOf(place)])
      continue;
    for (const int column : {place.column, place.column - 1, place.column + 1}) {
      if (!isOpen({column, place.row}, world))
        continue;
      reach(likely, {column, place.row}, count + 1);
      reach(likely, {column, place.row - 1}, count + 1);
      const CellPos below{column, place.row + 1};
      if (level_.contains(below) && climbs_[indexOf(below)])
        reach(likely, below, count + 1);
      else
        reach(unlikely, below, count + kUnlikelyClimb);
    }
  }
}

bool Guide::isOpen(CellPos place, const World& world) const {
  if (!isPassable(level_, place))
    return false;
  const Cell& cell = level_.cell(place);
  return cell.material != kGate || world.dropsLeft[kindOf(cell.tile).colour] == 0;
}

} // namespace pcat::solver
