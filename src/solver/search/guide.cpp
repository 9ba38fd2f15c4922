#include "solver/search/guide.hpp"

#include "sim/bosses/fight.hpp"
#include "sim/surroundings.hpp"
#include "solver/search/climbs.hpp"
#include "solver/search/key.hpp"

#include <queue>

namespace pcat::solver {
namespace {

// What a step from one cell to the next counts for, in px.
constexpr int kStraight = 16;
constexpr int kDiagonal = 18;
constexpr int kUnlikelyClimb = 50 * kStraight; ///< Up, with nothing in sight to jump from.
constexpr int kUnlikelyGlide = 6 * kStraight;  ///< Likewise, but level.
constexpr int kThroughPipe = 200 * kStraight;
constexpr int kPastSpikes = 2 * kStraight;

// What it counts for to be shut off from the target, and for each key that is still to use.
constexpr int kShutOff = 10'000 * kStraight;
constexpr int kPerKey = 400 * kStraight;
constexpr std::size_t kMostKeysCounted = 50'000;

/// Fields are kept until they hold this many cells in all.
constexpr std::size_t kMostCellsInFields = 12'000'000;

constexpr std::array<CellPos, 8> kNeighbours{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

int pixelsBetween(Vec a, Vec b) {
  const Fixed across = magnitude(a.x - b.x);
  const Fixed down = magnitude(a.y - b.y);
  // This agrees with kStraight and kDiagonal.
  return static_cast<int>((std::max(across, down) + std::min(across, down) / 8) / kPixel);
}

} // namespace

Guide::Guide(Task& task)
    : task_(task), level_(task.level()), climbs_(findClimbs(level_, task.tuning())) {
  std::array<bool, kColours> gated{};
  forEachCell(level_, level_.bounds(), [&](CellPos at, const Cell& cell) {
    if (cell.tile == Tile::doorSwitch)
      keys_.push_back(at);
    if (isGate(cell.tile))
      gated[kindOf(cell.tile).colour] = true;
  });
  for (const CellPos drop : level_.drops())
    if (gated[kindOf(level_.tile(drop)).colour])
      keys_.push_back(drop);
}

int Guide::stageOf(const World& world) {
  Key used;
  used.add(world.hasBell);
  for (const CellPos key : keys_)
    used.add(isUsed(key, world));
  for (const Round& round : level_.rounds()) {
    const Boss& boss = world.state<Boss>(round.state);
    used.add(boss.stage == RoundStage::won).add(boss.hits);
  }
  const int unused = static_cast<int>(stages_.size());
  const int stage = stageNumbers_.at(used.value(), unused);
  if (stage == unused)
    stages_.push_back({world, {}});
  return stage;
}

Tick Guide::timeLeft(const World& world) const {
  Tick left = 0;
  for (const ObjectState& object : world.objects)
    if (const Door* door = std::get_if<Door>(&object);
        door != nullptr && door->openUntil != Door::kForever)
      left += std::max(door->openUntil - world.tick, 0);
  return left;
}

int Guide::distance(CellPos cell, int stage) { return fieldOf(stage)[indexOf(cell)].distance; }

int Guide::distance(Vec point, int stage) {
  const CellPos here = cellIn(level_, point);
  const CellPos ahead = next(here, stage);
  const int gap = pixelsBetween(point, ahead.box().centre());
  return distance(here, stage) + gap - pixelsBetween(here.box().centre(), ahead.box().centre());
}

CellPos Guide::next(CellPos cell, int stage) {
  const Signpost& post = fieldOf(stage)[indexOf(cell)];
  return {cell.column + post.right, cell.row + post.down};
}

std::vector<CellPos> Guide::wayIfAllOpen(CellPos from) {
  const Field field = makeField(nullptr);
  if (field[indexOf(from)].distance >= kNoWay)
    return {};
  std::vector<CellPos> way{from};
  while (field[indexOf(way.back())].distance > 0) {
    const Signpost& post = field[indexOf(way.back())];
    way.push_back({way.back().column + post.right, way.back().row + post.down});
  }
  return way;
}

std::size_t Guide::bytes() const {
  return cellsInFields_ * sizeof(Signpost) + stages_.size() * sizeof(Stage);
}

const Guide::Field& Guide::fieldOf(int stage) {
  Field& field = stages_[stage].field;
  if (!field.empty())
    return field;
  if (cellsInFields_ > kMostCellsInFields) {
    for (Stage& other : stages_)
      other.field = Field{};
    cellsInFields_ = 0;
  }
  field = makeField(&stages_[stage].example);
  cellsInFields_ += field.size();
  return field;
}

/// A boss's weak spot stands once for each hit that it might still take, so that a hit is progress.
std::vector<CellPos> Guide::keysLeft(const World& world) const {
  constexpr int kMostHits = 6;
  std::vector<CellPos> left;
  for (const CellPos key : keys_)
    if (!isUsed(key, world))
      left.push_back(key);
  for (const Round& round : level_.rounds()) {
    const Boss& boss = world.state<Boss>(round.state);
    const auto weakSpot = rulesOf(round.kind).nextWeakSpot;
    if (weakSpot != nullptr && boss.stage != RoundStage::won)
      left.insert(left.end(), std::max(kMostHits - boss.hits, 1),
                  cellIn(level_, weakSpot(round, boss).box().centre()));
  }
  return left;
}

/// With no world, every gate and door counts as open.
Guide::Field Guide::makeField(const World* world) {
  Field field(climbs_.size());
  task_.addWork(static_cast<Work>(field.size()));
  const std::vector<CellPos> targets = task_.targets();
  flood(field, world, targets, 0);

  if (world != nullptr) {
    const std::vector<CellPos> left = keysLeft(*world);
    flood(field, world, left,
          kShutOff + kPerKey * static_cast<int>(std::min(left.size(), kMostKeysCounted)));
  }

  // With no way at all, the guess is the straight line, so that a failure ends near the target.
  const CellPos target =
      targets.empty() ? CellPos{level_.columns(), level_.start().row} : targets[0];
  forEachCell(level_, level_.bounds(), [&](CellPos cell, const Cell&) {
    if (int& distance = field[indexOf(cell)].distance; distance == kNoWay)
      distance += pixelsBetween(cell.box().centre(), target.box().centre());
  });
  return field;
}

/// Dijkstra's algorithm, outward from cells that are at `distance`.
void Guide::flood(Field& field, const World* world, const std::vector<CellPos>& from,
                  int distance) const {
  using Entry = std::tuple<int, int, int>; // The distance, the row and the column.
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  const auto offer = [&](CellPos cell, Signpost post) {
    if (post.distance >= field[indexOf(cell)].distance)
      return;
    field[indexOf(cell)] = post;
    queue.emplace(post.distance, cell.row, cell.column);
  };
  for (const CellPos cell : from)
    offer(cell, {distance});

  while (!queue.empty()) {
    const auto [soFar, row, column] = queue.top();
    queue.pop();
    const CellPos to{column, row};
    if (soFar > field[indexOf(to)].distance)
      continue;
    for (const auto [right, down] : kNeighbours) {
      const CellPos cell{column - right, row - down};
      const bool cutsCorner =
          right != 0 && down != 0 &&
          !(isOpen({column, cell.row}, world) && isOpen({cell.column, row}, world));
      if (isOpen(cell, world) && !cutsCorner)
        offer(cell, {soFar + costOfStep(cell, to), static_cast<std::int8_t>(right),
                     static_cast<std::int8_t>(down)});
    }
  }
}

int Guide::costOfStep(CellPos from, CellPos to) const {
  int cost = from.column != to.column && from.row != to.row ? kDiagonal : kStraight;
  if (to.row <= from.row && !climbs_[indexOf(from)])
    cost += to.row < from.row ? kUnlikelyClimb : kUnlikelyGlide;
  if (task_.tuning().invincible == 0 && level_.tile(from) == Tile::pipe)
    cost += kThroughPipe;
  else if (isHazard(level_.tile(from)))
    cost += kPastSpikes;
  return cost;
}

bool Guide::isOpen(CellPos cell, const World* world) const {
  if (!isPassable(level_, cell))
    return false;
  return world == nullptr || !isBarrier(level_.cell(cell).tile) ||
         Surroundings{level_, *world, task_.tuning()}.isOpen(cell);
}

bool Guide::isUsed(CellPos key, const World& world) const {
  const int item = level_.itemAt(key);
  if (level_.cell(key).tile == Tile::doorSwitch)
    return world.state<Door>(item).isOpenAt(world.tick);
  return world.taken[item];
}

} // namespace pcat::solver
