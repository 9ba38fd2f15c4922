#include "pcat/solver/proof.hpp"

namespace pcat::solver {
namespace {

/// A world, and the input that led to it from the start.
class Journey {
public:
  Journey(const Level& level, const Tuning& tuning)
      : level_(&level), tuning_(&tuning), world_(startWorld(level, tuning)) {}

  const Script& route() const { return route_; }

  /// Searches on from here, and follows the route that comes of it.
  Result travel(const Options& options) {
    Result result = solve(*level_, *tuning_, world_, options);
    for (const Hold& hold : result.route)
      for (Tick tick = 0; tick < hold.ticks; ++tick)
        play(hold.input);
    return result;
  }

  /// Gives up this life, and waits until the cat is back.
  void retry() {
    play({.retry = true});
    while (world_.status == Status::dead)
      play({});
  }

private:
  void play(Input input) {
    step(world_, *level_, *tuning_, input, events_);
    append(route_, input);
  }

  const Level* level_;
  const Tuning* tuning_;
  World world_;
  Script route_;
  Events events_{};
};

Proof finish(Journey journey, const Options& options, bool arrived) {
  Result search = journey.travel(options);
  return {std::move(search), journey.route(), arrived};
}

} // namespace

std::vector<Claim> claimsOf(const Level& level, bool thorough) {
  std::vector<Claim> claims(1);
  if (!thorough)
    return claims;
  for (const Place place : level.fish())
    claims.push_back({Claim::Kind::fish, place});
  for (const Place place : level.checkpoints())
    claims.push_back({Claim::Kind::checkpoint, place});
  return claims;
}

Proof prove(const Level& level, const Tuning& tuning, const Claim& claim, double seconds) {
  const Options toGoal{.seconds = seconds};
  Journey journey(level, tuning);
  if (claim.kind == Claim::Kind::goal)
    return finish(journey, toGoal, false);

  Result approach = journey.travel({.seconds = seconds, .target = claim.place});
  if (approach.verdict != Verdict::won)
    return {std::move(approach), journey.route(), false};

  Proof direct;
  if (claim.kind == Claim::Kind::fish) {
    direct = finish(journey, toGoal, true);
    if (direct.search.verdict == Verdict::won)
      return direct;
  }
  journey.retry();
  Proof retried = finish(journey, toGoal, true);

  // "No route" is only honest if neither search was cut short.
  const bool undecided =
      retried.search.verdict == Verdict::noRoute && direct.search.verdict == Verdict::outOfTime;
  return undecided ? direct : retried;
}

} // namespace pcat::solver
