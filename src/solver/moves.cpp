#include "pcat/solver/moves.hpp"

#include "pcat/sim/hasher.hpp"
#include "pcat/sim/surroundings.hpp"
#include "pcat/solver/solver.hpp"

namespace pcat::solver {
namespace {

/// Calls `visit` for each lift and creature whose beat comes within `reach` of the cat.
template <typename Visit>
void forEachActorNear(const Cat& cat, const Level& level, Fixed reach, Visit visit) {
  for (const int number : level.actorIndex().near(cat.position))
    if (const Actor& actor = level.actors()[number];
        actor.range().overlaps(cat.box().grown(reach, reach)))
      visit(actor);
}

/// False only where nothing to push off can come within reach during the next move.
bool couldPushOff(const World& world, const Level& level, const Tuning& tuning) {
  const Cat& cat = world.cat;
  bool could = cat.grounded || cat.coyote > 0 || cat.airJumpsUsed < tuning.air_jumps;
  forEachActorNear(cat, level, 2 * kTile, [&](const Actor&) { could = true; });
  if (could)
    return true;
  const Fixed sideways =
      (magnitude(cat.velocity.x) + tuning.run_acceleration * kTicksPerMove) * kTicksPerMove;
  const Vec fall{0, (cat.velocity.y + tuning.gravity * kTicksPerMove) * kTicksPerMove};
  const Box area =
      cat.box().joined(cat.box().moved(fall)).grown(sideways + tuning.wall_jump_reach + 1, kPixel);
  forEachCell(level, area,
              [&](Place, const Cell& cell) { could |= kindOf(cell.tile).role == Role::solid; });
  return could;
}

void listWalks(const World& world, const Level& level, const Tuning& tuning,
               std::vector<Input>& moves) {
  const Cat& cat = world.cat;
  const bool jump = cat.jumpHeld ? !cat.grounded && cat.velocity.y < tuning.apex_speed
                                 : couldPushOff(world, level, tuning);
  for (const int direction : {1, -1, 0}) {
    moves.push_back({.left = direction<0, .right = direction> 0});
    if (jump)
      moves.push_back({.left = direction<0, .right = direction> 0, .jump = true});
  }
  if (cat.grounded && !cat.jumpHeld)
    moves.push_back({.down = true, .jump = true});
}

void listLaunches(const Grain& grain, std::vector<Input>& moves) {
  for (int power = grain.powers; power > 0; --power)
    for (int aim = 0; aim < 36000; aim += grain.aim)
      moves.push_back({.power = static_cast<std::uint8_t>(40 + 60 * power / grain.powers),
                       .aim = static_cast<std::uint16_t>(aim)});
}

/// Rounds to the nearest step, so that left and right are alike and rest is in the middle of one.
Fixed stepsOf(Fixed value, Fixed step) { return (value + sign(value) * step / 2) / step; }

} // namespace

void listMoves(const World& world, const Level& level, const Tuning& tuning, const Grain& grain,
               std::vector<Input>& moves) {
  moves.clear();
  const Cat& cat = world.cat;
  if (cat.form == Form::walk)
    return listWalks(world, level, tuning, moves);
  moves.emplace_back();
  if (cat.form == Form::flap && !cat.jumpHeld)
    moves.push_back({.jump = true});
  if (cat.aiming())
    listLaunches(grain, moves);
}

std::uint64_t phaseOf(const World& world, const Level& level, const Tuning& tuning, Tick grain) {
  // Only the nearest counts. Two timetables together might never repeat, nor the search end.
  const Actor* nearest = nullptr;
  Fixed least = 0;
  const Box box = world.cat.box();
  forEachActorNear(world.cat, level, 5 * kTile, [&](const Actor& actor) {
    const Box beat = actor.home.joined(actor.home.moved(actor.travel));
    const Fixed gap = std::max({beat.left - box.right, box.left - beat.right, beat.top - box.bottom,
                                box.top - beat.bottom});
    if (nearest == nullptr || gap < least) {
      nearest = &actor;
      least = gap;
    }
  });
  return nearest == nullptr ? 0 : scrambled(1 + world.tick % nearest->period(tuning) / grain);
}

std::uint64_t likenessOf(const Cat& cat, const Tuning& tuning, const Grain& grain) {
  // Where speed builds slowly, a small lead in it takes a long run-up, and must not be merged away.
  const Fixed gain =
      kTicksPerMove * (cat.gliding ? tuning.ice_acceleration : tuning.run_acceleration);
  const Fixed pace = std::clamp(gain * (cat.grounded ? 1 : 2), grain.speed / 8, grain.speed);
  const int flags = static_cast<int>(cat.form) << 5 | cat.grounded << 4 | cat.jumpHeld << 3 |
                    (cat.coyote > 0) << 2 | (cat.steeringLock > 0) << 1 |
                    static_cast<int>(cat.gliding);
  const Fixed motion = (stepsOf(cat.velocity.x, pace) << 40) +
                       (stepsOf(cat.velocity.y, grain.speed) << 20) + (cat.airJumpsUsed << 8) +
                       flags;
  return Hasher{}
      .add((cat.position.x / grain.position << 32) + cat.position.y / grain.position, motion)
      .value();
}

std::uint64_t situationOf(const Cat& cat) {
  constexpr Fixed kStride = kPixel; // A tick's worth of a run, near enough.
  const Place place = placeOf(cat.centre());
  const Fixed pace = cat.gliding ? stepsOf(cat.velocity.x, kStride / 2) : 0;
  const Fixed climb = std::min<Fixed>(cat.velocity.y, 0) / kStride;
  return Hasher{}
      .add(place, (pace << 20) + (climb << 8) +
                      (static_cast<int>(cat.form) << 1 | static_cast<int>(cat.grounded)))
      .value();
}

} // namespace pcat::solver
