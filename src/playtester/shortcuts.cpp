#include "playtester/shortcuts.hpp"

#include "playtester/skill.hpp"

namespace pcat::playtester {
namespace {

/// A beat that leaves the cat in the same column for this long is given up.
constexpr Tick kLongestHalt = 3 * kTicksPerSecond;

/// How to switch a mechanic off.
struct OffSwitch {
  std::string_view name;
  std::vector<Tile> tiles;
  std::vector<std::string_view> constants; ///< At their least values, the tiles do nothing.
};

std::vector<OffSwitch> offSwitches() {
  return {{"rubber", {Tile::rubber}, {"rubber_bounce"}},
          {"springs", {Tile::spring}, {"spring_speed"}},
          {"lifts", {Tile::lift, Tile::oneWayLift}, {"lift_speed"}},
          {"flapping", {Tile::wings}, {"flap_speed"}},
          {"shots", {Tile::yarn}, {"ball_speed"}},
          {"belts", {Tile::beltLeft, Tile::beltRight}, {"belt_speed"}},
          {"the pounce", {Tile::bell}, {"pounce_time"}},
          {"fans",
           {Tile::fanUp, Tile::fanDown, Tile::fanLeft, Tile::fanRight},
           {"fan_strength", "fan_side_speed"}}};
}

/// Whether the level has any of those tiles, and none with a speed of its own that would keep it
/// on.
bool canSwitchOff(const Level& level, const std::vector<Tile>& tiles) {
  const auto isOne = [&](Tile tile) {
    return std::find(tiles.begin(), tiles.end(), tile) != tiles.end();
  };
  bool found = false;
  for (int row = 0; row < level.rows(); ++row)
    for (int column = 0; column < level.columns(); ++column)
      found = found || isOne(level.tile({column, row}));
  for (const Actor& actor : level.actors()) {
    if (isOne(actor.kind) && actor.speed)
      return false;
    found = found || isOne(actor.kind);
  }
  return found;
}

std::optional<Tick> timeToWin(Game& game, Tick period, Tick held, Tick limit) {
  State state = game.start();
  int furthest = 0;
  for (Tick giveUp = kLongestHalt; state.playing() && state.tick() < std::min(giveUp, limit);) {
    game.play(state, {.right = true, .jump = state.tick() % period < held});
    if (const int column = cellOf(state.cat()).column; column > furthest) {
      furthest = column;
      giveUp = state.tick() + kLongestHalt;
    }
  }
  return state.world.status == Status::won ? std::optional{state.tick()} : std::nullopt;
}

} // namespace

std::optional<Beat> findBeat(Game& game, Tick limit) {
  constexpr Tick kQuickest = 2 * kTicksPerSecond / kMostChangesPerSecond;
  std::optional<Beat> best;
  for (Tick period = kQuickest; period <= kTicksPerSecond; period += 3)
    for (const Tick held : {period / 2, period * 5 / 6})
      if (const auto ticks = timeToWin(game, period, held, best ? best->ticks - 1 : limit))
        best = Beat{period, held, *ticks};
  return best;
}

std::vector<NeedlessMechanic> findNeedlessMechanics(const Level& level, const TuningSheet& sheet,
                                                    std::optional<Work> work) {
  std::vector<OffSwitch> present = offSwitches();
  std::erase_if(present, [&](const OffSwitch& each) { return !canSwitchOff(level, each.tiles); });
  if (work && !present.empty())
    *work /= std::ssize(present);

  // A lift at its least speed still gets there in the end, and so is not really off.
  const auto longest = [&] {
    return 2 * solver::solve(level, sheet.tuning()).ticks + 5 * kTicksPerSecond;
  };

  std::vector<NeedlessMechanic> needless;
  for (const OffSwitch& offSwitch : present) {
    std::vector<Override> off;
    for (const std::string_view name : offSwitch.constants)
      off.push_back({findConstant(name), findConstant(name)->min});
    TuningSheet without = sheet;
    without.set(off);
    const solver::Result result = solver::solve(level, without.tuning(), {.workLimit = work});
    if (result.verdict == solver::Verdict::won && result.ticks <= longest())
      needless.push_back({offSwitch.name, off, result.ticks});
  }
  return needless;
}

} // namespace pcat::playtester
