#pragma once

#include "formats/source/level_source.hpp"
#include "game/clock.hpp"
#include "solver/repair/span.hpp"
#include "solver/solver.hpp"

#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <thread>

namespace pcat::game {

/// What is known so far about a level, and the campaign, under one set of changes.
struct Findings {
  struct CampaignLevel {
    std::string name; ///< Empty until it has been searched.
    std::optional<solver::Verdict> verdict;
  };

  std::shared_ptr<const solver::Result> level; ///< Null until it has been searched.

  /// The values of a constant at which the level is won, with the others as they are.
  std::map<const Constant*, solver::Span> spans;

  std::vector<CampaignLevel> campaign;

  bool levelWon() const { return level && level->verdict == solver::Verdict::won; }
  bool levelLost() const { return level && level->verdict == solver::Verdict::noRoute; }
  std::optional<solver::Span> spanOf(const Constant& constant) const;
};

/// Works out the `Findings` on threads of its own, leaving one core to the game. The level's
/// verdict comes first, then the first span asked for, the campaign, and the other spans.
/// Only the destructor ever waits for a search, which it cancels first.
class Advisor {
public:
  /// `campaign` must outlive it. Searches begin once `delay` has passed with no newer question, so
  /// dragging a slider starts one round of them and not hundreds.
  Advisor(std::span<const formats::BuiltInLevel> campaign, Duration delay);
  Advisor(const Advisor&) = delete;
  Advisor& operator=(const Advisor&) = delete;
  ~Advisor();

  /// Forgets what no longer holds, and starts again.
  void ask(std::shared_ptr<const Level> level, solver::Changes changes);

  /// The constants whose spans are wanted, with the most wanted first.
  void wantSpans(std::vector<const Constant*> constants);

  /// The findings, if they have changed since the last call.
  std::optional<Findings> news();

private:
  /// One question, and which searches for it have been started.
  struct Round {
    std::shared_ptr<const Level> level;
    solver::Changes changes;
    std::atomic<bool> stale = false;
    bool levelBegun = false;
    std::set<const Constant*> spansBegun;
    std::size_t campaignBegun = 0;
  };

  /// A task searches with the lock let go. The note that it returns is written with the lock held.
  using Note = std::function<void(Findings&)>;
  using Task = std::function<Note(const Round&)>;

  void work();
  Task takeTask();
  Task takeSpanTask(std::size_t among);

  std::span<const formats::BuiltInLevel> campaign_;
  Duration delay_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::shared_ptr<Round> round_ = std::make_shared<Round>();
  std::chrono::steady_clock::time_point due_;
  std::vector<const Constant*> wanted_;
  Findings findings_;
  bool changed_ = false;
  bool closing_ = false;
  std::vector<std::thread> threads_;
};

} // namespace pcat::game
