#include "playtester/route.hpp"

#include "pcat/assert.hpp"

namespace pcat::playtester {
namespace {

constexpr int kNearestHorizon = 80;
constexpr int kFurthestHorizon = 420;
constexpr int kPressesToHorizon = 2;

/// A difference in speed counts for the gap that it opens in this many ticks.
constexpr Fixed kDriftTicks = 5;

Fixed lengthOf(Vec v) { return std::max(magnitude(v.x), magnitude(v.y)); }

} // namespace

Route::Route(std::vector<Waypoint> waypoints) : waypoints_(std::move(waypoints)) {
  PCAT_ASSERT(!waypoints_.empty());
  Input held = waypoints_.front().held;
  for (int index = 0; index < last(); ++index) {
    if (waypoints_[index].input != held)
      cues_.push_back(index);
    if (waypoints_[index + 1].spliced)
      splices_.push_back(index + 1);
    held = buttonsOf(waypoints_[index].input);
  }
}

std::span<const int> Route::cues(int from, int to) const {
  const auto first = std::lower_bound(cues_.begin(), cues_.end(), from);
  return {first, std::lower_bound(first, cues_.end(), to)};
}

int Route::horizon(int index) const {
  const int furthest = std::min(index + kFurthestHorizon, last());
  int presses = 0;
  for (int ahead = index + 1; ahead < furthest; ++ahead) {
    const Waypoint& point = waypoints_[ahead];
    const bool pressing = point.input.jump && !point.held.jump;
    const bool settled = isOnFoothold(point.cat()) || (pressing && presses >= kPressesToHorizon);
    if (startsAiming(ahead) || (settled && ahead >= index + kNearestHorizon))
      return ahead;
    presses += pressing ? 1 : 0;
  }
  return furthest;
}

int Route::footholdBefore(int index) const {
  while (index > 0 && !isOnFoothold(waypoints_[index].cat()))
    --index;
  return std::max(index, 0);
}

bool Route::startsAiming(int index) const {
  return index > 0 && waypoints_[index].cat().aiming() && !waypoints_[index - 1].cat().aiming();
}

bool Route::isUnbroken(int from, int to) const {
  const auto next = std::upper_bound(splices_.begin(), splices_.end(), from);
  return next == splices_.end() || *next > to;
}

Script Route::script() const {
  Script script;
  for (int index = 0; index < last(); ++index)
    append(script, waypoints_[index].input);
  return script;
}

std::vector<Waypoint> record(Game& game, State state, const Script& script) {
  std::vector<Waypoint> waypoints;
  for (const Hold& hold : script) {
    for (Tick tick = 0; tick < hold.ticks && state.playing(); ++tick) {
      const Input input = state.cat().aiming() ? hold.input : buttonsOf(hold.input);
      waypoints.push_back({state, input});
      game.play(state, input);
    }
  }
  waypoints.push_back({state, state.held});
  return waypoints;
}

Fixed mismatch(const Cat& a, const Cat& b) {
  const bool sameFooting = a.form == b.form && a.grounded == b.grounded;
  return lengthOf(a.position - b.position) + kDriftTicks * lengthOf(a.velocity - b.velocity) +
         (sameFooting ? 0 : kTile);
}

} // namespace pcat::playtester
