#include "playtester/game.hpp"

#include "playtester/skill.hpp"

#include <utility>

namespace pcat::playtester {

Vec motionOf(const Cat& cat) { return cat.grounded ? cat.velocity + cat.ride : cat.velocity; }

bool isStill(const Cat& cat) { return motionOf(cat) == Vec{}; }

bool isOnFoothold(const Cat& cat) {
  if (cat.form == Form::ball)
    return cat.aiming();
  return cat.grounded && (!cat.keepsMomentum || isStill(cat));
}

CellPos cellOf(const Cat& cat) { return cellPosOf(cat.centre()); }

Game::Game(const Level& level, const Tuning& tuning, const std::atomic<bool>* cancel)
    : level_(level), tuning_(tuning), cancel_(cancel) {
  for (int row = 0; row < level.rows(); ++row)
    for (int column = 0; column < level.columns(); ++column)
      if (const Tile tile = level.tile({column, row}); isGate(tile))
        hasGate_[kindOf(tile).colour] = true;
}

void Game::stopIfCancelled() const {
  if (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed))
    throw Cancelled{};
}

void Game::play(State& state, Input input) {
  stopIfCancelled();
  step(state.world, level_, tuning_, input, events_);
  state.held = buttonsOf(input);
  ++work_;
}

void Game::holdUntil(State& state, Tick tick) {
  while (state.tick() < tick && state.playing())
    play(state, state.held);
}

solver::Result Game::solve(const World& from, solver::Options options) {
  options.cancel = cancel_;
  solver::Result result = solver::solve(level_, tuning_, from, options);
  stopIfCancelled();
  // The solver's bookkeeping costs about as much again as its steps.
  work_ += 2 * result.work + level_.columns() * level_.rows();
  return result;
}

solver::Result Game::solveCalmly(const World& from, solver::Options options) {
  const Tick usual = std::exchange(options.shortestHold, kShortestHold);
  const double patience = std::exchange(options.patience, options.patience / 2);
  solver::Result calm = solve(from, options);
  if (calm.verdict == solver::Verdict::won)
    return calm;
  options.shortestHold = usual;
  options.patience = patience;
  return solve(from, options);
}

bool Game::hasOpenedAsMuch(const World& world, const World& other) const {
  for (int colour = 0; colour < kColours; ++colour)
    if (hasGate_[colour] && world.dropsLeft[colour] > other.dropsLeft[colour])
      return false;
  // A door that is about to shut in `other` is behind the cat already.
  for (std::size_t index = 0; index < other.objects.size(); ++index)
    if (const Door* door = std::get_if<Door>(&other.objects[index]))
      if (door->isOpenAt(other.tick + kTicksPerSecond / 2) &&
          !std::get<Door>(world.objects[index]).isOpenAt(world.tick))
        return false;
  for (const Round& round : level_.rounds()) {
    const Boss& boss = world.state<Boss>(round.state);
    const Boss& goal = other.state<Boss>(round.state);
    if (boss.stage != RoundStage::won && boss.hits < goal.hits)
      return false;
  }
  return world.hasBell || !other.hasBell;
}

std::vector<int> Game::actorsAround(const Cat& cat) const {
  const Box area = cat.box().grown(5 * kTile, 4 * kTile);
  std::vector<int> numbers;
  level_.actorIndex().within(area, numbers);
  std::erase_if(numbers, [&](int number) { return !level_.actors()[number].range.overlaps(area); });
  return numbers;
}

} // namespace pcat::playtester
