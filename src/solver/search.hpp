#pragma once

#include "solver/frontier.hpp"
#include "solver/guide.hpp"
#include "solver/solver.hpp"

#include <deque>

namespace pcat::solver {

/// Whether the cat has the fish or checkpoint `target` or, with none, has won.
bool hasReached(const World& world, const Level& level, const Options& options);

/// A tree of moves from one world, grown by calling `step`.
class Search {
public:
  Search(const Level& level, const Tuning& tuning, const World& from, const Options& options);

  /// Tries every move from one more state. Says false once there is no state left.
  bool advance();

  bool succeeded() const { return succeeded_; }

  /// How many states it has tried since it last found a new cell to stand or fly in.
  int stale() const { return stale_; }

  /// How many of those it has tried since only details were left.
  int fruitless() const { return fruitless_; }

  std::size_t bytes() const;
  Work work() const { return work_; }

  /// To the target or, so far, to the best place on the way there.
  Script route() const;

  const std::vector<bool>& reached() const { return reached_; }

private:
  struct Node {
    Cat cat;
    Tick tick;
    Tick cost; ///< Its ticks, plus a little for each change of input: calm routes read better.
    int parent;
    int scenery;
    Input input;
    std::uint8_t rounds; ///< How often moves have been tried from it.
  };

  /// The rest of a node's world. It seldom changes, so nodes share it.
  struct Scenery {
    World world;
    std::uint64_t progress;
  };

  struct Outcome {
    bool jumped = false;
    bool rearranged = false; ///< The scenery changed.
  };

  void load(const Node& node);
  bool hold(Input input, Outcome& outcome);
  void tryMove(int parent, Input input, const Fingerprint& before, bool closely);
  void add(Node node, Novelty novelty, const Fingerprint& print);
  void enqueue(int index, Novelty novelty, const Fingerprint& print);
  Fingerprint fingerprint() const;

  const Level& level_;
  const Tuning& tuning_;
  const Options& options_;
  Work work_ = 0;
  Guide guide_;
  Frontier frontier_;
  std::deque<Node> nodes_;
  std::deque<Scenery> sceneries_;
  World world_;    ///< The one that moves are played in.
  int loaded_ = 0; ///< The scenery that `world_` has, or -1 if a move has changed it.
  std::vector<Input> moves_;
  std::vector<bool> reached_;
  Tally footholds_;
  int best_ = 0;
  int shortfall_ = INT32_MAX; ///< The guide's estimate for `best_`.
  int fruitless_ = 0;
  int stale_ = 0;
  bool succeeded_ = false;
};

} // namespace pcat::solver
