#include "solver/moves.hpp"

#include "solver/solver.hpp"

namespace pcat::solver {
namespace {

/// False only where nothing to push off can come within reach during the next move.
bool couldPushOff(const World& world, const Level& level, const Tuning& tuning) {
  const Cat& cat = world.cat;
  bool could = cat.grounded || cat.coyote > 0 || cat.airJumpsUsed < tuning.air_jumps;
  for (const int number : level.actorIndex().near(cat.position))
    could |= gapBetween(level.actors()[number].range, cat.box()) < 2 * kTile;
  if (could)
    return true;
  const Fixed sideways = std::min(
      (magnitude(cat.velocity.x) + tuning.run_acceleration * kTicksPerMove) * kTicksPerMove,
      14 * kTile);
  const Vec fall{0, (cat.velocity.y + tuning.gravity * kTicksPerMove) * kTicksPerMove};
  const Box area =
      cat.box().joined(cat.box().moved(fall)).grown(sideways + tuning.wall_jump_reach + 1, kPixel);
  level.solids().forEachIn(area, [&](CellPos) { could = true; });
  return could;
}

void listWalks(const World& world, const Level& level, const Tuning& tuning,
               std::vector<Input>& moves) {
  const Cat& cat = world.cat;
  const bool jump = cat.jumpHeld ? !cat.grounded && cat.velocity.y < tuning.apex_speed
                                 : couldPushOff(world, level, tuning);
  for (Input input : {Input{.right = true}, Input{.left = true}, Input{}}) {
    moves.push_back(input);
    input.jump = true;
    if (jump)
      moves.push_back(input);
  }
  if (cat.grounded && !cat.jumpHeld)
    moves.push_back({.down = true, .jump = true});
}

void listLaunches(int round, std::vector<Input>& moves) {
  const auto power = static_cast<std::uint8_t>(100 - round / 5 * 25);
  for (int degrees = round * 2 % 5; degrees < 360; degrees += 5)
    moves.push_back({.power = power, .aim = static_cast<std::uint16_t>(degrees * 100)});
}

} // namespace

void listMoves(const World& world, const Level& level, const Tuning& tuning, int round,
               std::vector<Input>& moves) {
  moves.clear();
  const Cat& cat = world.cat;
  if (cat.form == Form::walk)
    return listWalks(world, level, tuning, moves);
  moves.emplace_back();
  if (cat.form == Form::flap && !cat.jumpHeld)
    moves.push_back({.jump = true});
  if (cat.aiming())
    listLaunches(round, moves);
}

} // namespace pcat::solver
