#pragma once

#include "pcat/solver/guide.hpp"
#include "pcat/solver/moves.hpp"
#include "pcat/solver/solver.hpp"
#include "pcat/solver/tally.hpp"

#include <deque>
#include <queue>

namespace pcat::solver {

/// What all passes of one search share.
struct Quest {
  const Level& level;
  const Tuning& tuning;
  std::optional<Place> target;
  Guide guide;
  std::vector<bool> reached;

  bool fulfilledBy(const World& world) const;
};

/// One pass: a tree of moves from a world, grown by calling `step`.
///
/// It takes turns between two queues. One holds the states that look nearest to the target, and
/// finds a direct way fast. The other holds those in the least-seen situations, and gets out of
/// dead ends.
class Search {
public:
  Search(Quest& quest, const World& from, const Grain& grain);

  /// Tries every move from one more state. Says false once there is no state left.
  bool advance();

  bool succeeded() const { return succeeded_; }
  std::size_t bytes() const;

  /// To the target or, so far, to the best place on the way there.
  Script route() const;
  int shortfall() const { return shortfall_; }

private:
  struct Node {
    Cat cat;
    Tick tick;
    Tick cost; ///< Its ticks, plus a little for each change of input: calm routes read better.
    int parent;
    int scenery;
    Input input;
    bool expanded;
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

  using Entry = std::pair<std::int64_t, int>; ///< A rank, lowest first, and a node.
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  void load(const Node& node);
  bool hold(Input input, Outcome& outcome);
  void tryMove(int parent, Input input, std::uint64_t parentKey);
  void add(Node node);
  std::uint64_t key() const;

  Quest& quest_;
  Grain grain_;
  World world_; ///< The one that moves are played in.
  int loaded_ = 0;
  std::deque<Node> nodes_;
  std::deque<Scenery> sceneries_;
  Tally seen_;
  Tally situations_;
  std::array<Queue, 2> queues_;
  std::size_t turn_ = 0;
  std::vector<Input> moves_;
  int best_ = 0;
  int shortfall_ = INT32_MAX;
  bool succeeded_ = false;
};

} // namespace pcat::solver
