#pragma once

#include "playtester/follow.hpp"
#include "playtester/footholds.hpp"
#include "playtester/skill.hpp"

#include <deque>

namespace pcat::playtester {

/// Attempts are best made this many at a time.
constexpr int kAttemptsInBatch = 16;

/// One life, spent on one stretch of the route.
struct Attempt {
  bool survived = false;
  Tick ticks = 0;
  int setbacks = 0; ///< How often the cat left the route and had to make its way back.
  Vec end{};        ///< Where the cat's centre was at its death.
};

/// Plays a route with a person's limits. Each change of input comes early or late, and each shot
/// is off. Once the player has had time to see an error, it plans again from where the cat is.
class Player {
public:
  Player(Game& game, const Route& route, const Skill& skill)
      : game_(game), route_(route), skill_(skill), footholds_(route) {}

  /// From the waypoint `from` to the waypoint `to`. Each `number` has its own errors.
  Attempt attempt(int from, int to, int number);

private:
  struct WayBack {
    Tick ticks = 0;
    std::optional<int> waypoint; ///< Empty if there is no way back.
  };

  void startAt(int waypoint);
  Tryout think();
  void act(const Tryout& tryout);
  void coast(const Tryout& tryout);
  void finish(int waypoint, Tick tick);
  void playOut(const Tryout& tryout);
  bool returnToRoute(const State& stopped);
  WayBack findWayBack(const State& stopped);
  Chance draw(const Change& change, bool forAim) const;

  Game& game_;
  const Route& route_;
  Skill skill_;
  Footholds footholds_;
  std::map<std::uint64_t, WayBack> waysBack_; ///< By where the cat stopped.

  // The attempt that is under way.
  int number_ = 0;
  int to_ = 0;
  Attempt attempt_;
  State state_;
  Plan plan_;
  int lookedTo_ = 0; ///< The waypoint at which the last tryout ended.
  Tick startedAt_ = 0;
  Tick nextReplan_ = 0;
  std::deque<Tick> recentChanges_;
  std::map<int, int> misses_; ///< How often the route has been left after each waypoint.
};

} // namespace pcat::playtester
