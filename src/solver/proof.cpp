#include "solver/proof.hpp"

#include "sim/playback.hpp"

namespace pcat::solver {
namespace {

/// A world, and the input that led to it from the start.
class Journey {
public:
  Journey(const Level& level, const Tuning& tuning)
      : level_(&level), tuning_(&tuning), world_(startWorld(level, tuning)) {}

  /// Searches on from here. The proof's route is the whole way from the start.
  Proof search(const Options& options, bool arrived) const {
    Proof proof{.search = solve(*level_, *tuning_, world_, options), .route = route_};
    for (const Hold& hold : proof.search.route)
      append(proof.route, hold.input, hold.ticks);
    proof.ticks = world_.tick + proof.search.ticks;
    proof.arrived = arrived;
    return proof;
  }

  /// If that ends in a death, it waits until the cat is back.
  void follow(const Script& route) {
    play(route);
    while (world_.status == Status::dead)
      play({{.ticks = 1}});
  }

private:
  void play(const Script& script) {
    world_ = played(std::move(world_), *level_, *tuning_, script);
    for (const Hold& hold : script)
      append(route_, hold.input, hold.ticks);
  }

  const Level* level_;
  const Tuning* tuning_;
  World world_;
  Script route_;
};

} // namespace

std::vector<Claim> claimsOf(const Level& level, bool thorough) {
  std::vector<Claim> claims(1);
  if (!thorough)
    return claims;
  for (const CellPos place : level.fish())
    claims.push_back({Claim::Kind::fish, place});
  for (const CellPos place : level.checkpoints())
    claims.push_back({Claim::Kind::checkpoint, place});
  return claims;
}

Proof prove(const Level& level, const Tuning& tuning, const Claim& claim, const Options& options) {
  Journey journey(level, tuning);
  if (claim.kind == Claim::Kind::goal)
    return journey.search(options, false);

  Options toPlace = options;
  toPlace.target = claim.place;
  Proof approach = journey.search(toPlace, false);
  if (approach.search.verdict != Verdict::won)
    return approach;
  journey.follow(approach.route);

  Proof direct;
  if (claim.kind == Claim::Kind::fish) {
    direct = journey.search(options, true);
    if (direct.search.verdict == Verdict::won)
      return direct;
  }
  journey.follow({{1, {.retry = true}}});
  Proof retried = journey.search(options, true);

  // "No route" is only honest if neither search was cut short.
  const bool undecided =
      retried.search.verdict == Verdict::noRoute && direct.search.verdict == Verdict::outOfTime;
  return undecided ? direct : retried;
}

} // namespace pcat::solver
