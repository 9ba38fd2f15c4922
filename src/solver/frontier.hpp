#pragma once

#include "sim/world.hpp"
#include "solver/tally.hpp"

#include <optional>
#include <queue>

namespace pcat::solver {

/// How new a state is. Most routes need only the first kind, so that gets most of the time.
enum class Novelty : std::uint8_t {
  place,  ///< No cat has been about here at about this speed.
  moment, ///< None has, with the nearest lift or creature where it is now.
  detail, ///< It differs by a few px, which matters only to the tightest jumps.
};

/// What tells one state from another.
struct Fingerprint {
  std::uint64_t rough;
  std::uint64_t phase; ///< 0 if no lift or creature is near.
  std::uint64_t exact;
  std::uint64_t situation; ///< Equal for cats in the same cell, doing roughly the same thing.
  unsigned pace; ///< Among cats that are alike, a faster one is still new: run-ups depend on it.

  bool resembles(const Fingerprint& other) const {
    return rough == other.rough && phase == other.phase && pace == other.pace;
  }
};

/// `progress` stands for the rest of the world: see `Guide::progressOf`.
Fingerprint fingerprintOf(const World& world, const Level& level, const Tuning& tuning,
                          std::uint64_t progress);

/// Remembers the states that have been seen, and picks which to try moves from next.
///
/// Each kind of novelty has two queues, and all take turns. One gives the state that looks nearest
/// to the target, which finds a direct way fast. The other gives one in the least-seen situation,
/// which gets out of dead ends.
class Frontier {
public:
  /// Notes a state as seen, and says how it is new, if it is. Details count only if `closely`.
  std::optional<Novelty> meet(const Fingerprint& print, bool closely);

  /// A lower `promise` is better.
  void add(int node, Novelty novelty, std::uint64_t situation, std::int64_t promise);

  struct Pick {
    int node;
    Novelty novelty;
  };

  /// Each node comes out once for each time that it was added.
  std::optional<Pick> take();

  bool onlyDetailsLeft() const { return waiting_[0] + waiting_[1] == 0; }
  std::size_t bytes() const;

private:
  static constexpr std::size_t kKinds = 3;

  struct Entry {
    std::int64_t rank;
    int node;
    int ticket; ///< Shared with its twin in the other queue.

    bool operator<(const Entry& other) const {
      return rank != other.rank ? rank > other.rank : ticket > other.ticket;
    }
  };

  std::array<Tally, kKinds> seen_;
  Tally situations_;
  std::array<std::priority_queue<Entry>, 2 * kKinds> queues_;
  std::array<std::size_t, kKinds> waiting_{};
  std::vector<bool> taken_; ///< By ticket.
  std::size_t turn_ = 0;
};

} // namespace pcat::solver
