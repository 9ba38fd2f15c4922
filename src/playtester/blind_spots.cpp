#include "playtester/blind_spots.hpp"

#include "camera/camera.hpp"
#include "playtester/footholds.hpp"
#include "playtester/skill.hpp"

namespace pcat::playtester {
namespace {

/// What a 16:9 screen shows.
constexpr Vec kSpan{32 * kTile, 18 * kTile};

/// A cat that flies on is bound for where it will be this much later.
constexpr int kFlightAhead = 5 * kTicksPerSecond / 6;

/// A glimpse of a place, as through a wall on the way to it, is forgotten after this long.
constexpr int kMemoryTicks = kTicksPerSecond;

constexpr int kTicksBetweenLooks = 4;

/// Where a cat can stop, the player can wait this long for the camera to come to rest.
constexpr Tick kLookingTicks = kTicksPerSecond;
constexpr double kSecondsPerTick = 1.0 / kTicksPerSecond;

/// Wings carry a cat along the ground too, until something stops it.
bool hasLanded(const Cat& cat) {
  if (cat.form == Form::ball)
    return cat.aiming();
  return cat.grounded && (cat.form != Form::flap || isStill(cat));
}

bool canStop(const Cat& cat) { return hasLanded(cat) && isOnFoothold(cat); }

/// At the start, and before the cat leaves a place where it could have stopped.
bool canLookAt(const Route& route, int index) {
  return index == 0 ||
         (index < route.last() && canStop(route[index].cat()) && !canStop(route[index + 1].cat()));
}

/// The camera pans along a shot that is being aimed.
Glance glanceAt(const Route& route, int index) {
  if (!route[index].cat().aiming())
    return {};
  int end = std::min(index + 1, route.last());
  while (end < std::min(index + kAimedFlightTicks, route.last()) &&
         route[end].cat().form == Form::ball && !route[end].cat().aiming())
    ++end;
  return {.aimEnd = route[end].cat().centre()};
}

/// What the camera shows along a route.
class Sight {
public:
  Sight(const Level& level, const Route& route) : level_(level) {
    Camera camera;
    camera.cut(level, route[0].cat(), kSpan);
    for (int index = 0; index <= route.last(); ++index) {
      const Cat& cat = route[index].cat();
      camera.follow(level, cat, kSpan, kSecondsPerTick);
      const bool looking = canLookAt(route, index);
      const Glance glance = looking ? glanceAt(route, index) : Glance{};
      Camera rested = camera;
      for (Tick tick = 0; looking && tick < kLookingTicks; ++tick)
        rested.follow(level, cat, kSpan, kSecondsPerTick, glance);
      if (cat.aiming())
        camera = rested;
      const Vec corner = rested.corner();
      views_.push_back({corner.x, corner.y, corner.x + kSpan.x, corner.y + kSpan.y});
      lastLook_.push_back(looking ? index : lastLook_.back());
    }
  }

  /// Whether a player at that waypoint has had the time to take in a cell, and not long ago.
  /// All of the cell must have been in view, so that the floor under it was too.
  bool knows(CellPos cell, int index) const {
    const auto shownAt = [&](int then) { return views_[then].joined(cell.box()) == views_[then]; };
    const int last = index - kReactionTicks;
    for (int then = last; then >= std::max(last - kMemoryTicks, 0); then -= kMemoryTicks / 8)
      if (shownAt(then))
        return true;
    return shownAt(lastLook_[index]) || !level_.contains(cell);
  }

  /// The same for where `cat` is or, if it has landed, for the near end of that floor.
  bool knowsPlaceOf(const Cat& cat, int index) const {
    const auto isSolid = [&](CellPos cell) {
      return kindOf(level_.tile(cell)).role == Role::solid;
    };
    CellPos cell = cellOf(cat);
    const int back = cat.grounded ? -sign(cat.velocity.x) : 0;
    while (back != 0 && !knows(cell, index) &&
           isSolid({cell.column + back, cell.row + cat.frame().down()}) &&
           !isSolid({cell.column + back, cell.row}))
      cell.column += back;
    return knows(cell, index);
  }

private:
  const Level& level_;
  std::vector<Box> views_;
  std::vector<int> lastLook_; ///< For each waypoint, where the player last stopped to look.
};

/// Whether something in mid-air, such as a spring, a moth or reversed gravity, has just sent the
/// cat on.
bool isSentOn(const Cat& before, const Cat& cat) {
  const bool thrown = before.zone == cat.zone && cat.frame().convert(before.velocity).y > 0 &&
                      cat.frame().convert(cat.velocity).y < 0;
  return thrown || before.upsideDown() != cat.upsideDown() ||
         (before.pounce.spent && !cat.pounce.spent);
}

/// The waypoint that the cat is bound for: its landing, or what next sends it on. If it flies,
/// swims or rides the wind, it is a little way ahead.
int destinationOf(const Route& route, int index) {
  const auto goesOn = [](const Cat& cat) {
    return cat.form == Form::flap || cat.zone == Zone::water || cat.wind != Direction::none;
  };
  const auto goesOnAt = [&](int ahead) {
    const Cat& cat = route[ahead].cat();
    if (goesOn(cat))
      return ahead < index + kFlightAhead;
    return cat.form == Form::ball || !isSentOn(route[ahead - 1].cat(), cat);
  };
  int ahead = index + 1;
  while (ahead < route.last() && !hasLanded(route[ahead].cat()) && goesOnAt(ahead))
    ++ahead;
  return ahead;
}

/// Whether a steady beat of jumps keeps the cat up, alive and where `allowed`, for two seconds.
bool canHover(Game& game, const State& from, const std::function<bool(const Cat&)>& allowed) {
  for (const Tick beat : {30, 40, 50, 96}) {
    State state = from;
    Tick tick = 0;
    for (; tick < 2 * kTicksPerSecond && state.playing() && allowed(state.cat()); ++tick)
      game.play(state, {.jump = tick % beat == 1});
    if (tick == 2 * kTicksPerSecond)
      return true;
  }
  return false;
}

/// The last foothold before `index`, if the cat left it only just now.
int takeOffBefore(const Route& route, int index) {
  for (int earlier = index; earlier >= std::max(index - kTicksPerSecond, 0); --earlier)
    if (hasLanded(route[earlier].cat()))
      return earlier;
  return index;
}

} // namespace

std::vector<BlindSpot> findBlindSpots(Game& game, const Route& route) {
  const Sight sight{game.level(), route};
  std::vector<BlindSpot> spots;
  for (int index = 0; index < route.last(); index += kTicksBetweenLooks) {
    if (canStop(route[index].cat()))
      continue;
    const int destination = destinationOf(route, index);
    const auto known = [&](const Cat& cat) { return sight.knows(cellOf(cat), index); };
    if (sight.knowsPlaceOf(route[destination].cat(), index) ||
        stopSafely(game, route[index], known) || canHover(game, route[index], known))
      continue;
    spots.push_back(
        {cellOf(route[takeOffBefore(route, index)].cat()), cellOf(route[destination].cat())});
    index = destination;
  }
  return spots;
}

} // namespace pcat::playtester
