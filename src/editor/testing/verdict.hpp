#pragma once

#include "formats/saves/worker.hpp"
#include "game/run/simulation.hpp"
#include "solver/solver.hpp"

namespace pcat::editor {

/// A cell in which the model of a player loses lives.
struct Danger {
  CellPos cell{};
  double deaths = 0; ///< In a mean run.
};

/// What the playtester has found out about a level so far.
struct Verdict {
  enum class Answer : std::uint8_t {
    noGoal,
    searching, ///< A quick search found no way, and a full one is under way.
    noWay,
    won,
  };

  /// How a new player fares.
  struct Rating {
    double deaths = 0;
    Tick par = 0;
    std::vector<Danger> dangers; ///< The worst first.
  };

  Answer answer = Answer::noGoal;
  std::vector<Vec> route;    ///< The cat's centre on each tickof a way to the goal.
  std::vector<bool> reached; ///< With no way to the goal, the cells that the cat gets to.
  solver::Obstacle obstacle;
  std::vector<CellPos> outOfReach; ///< Fish and checkpoints.
  std::vector<CellPos> traps;      ///< And dead ends.
  std::optional<Rating> rating;
  bool complete = false; ///< No more news will follow.
};

/// Works a verdict out in stages, the quickest first, and reports after each. It gives up soon
/// after `cancel` is set.
void judge(const Level& level, const Tuning& tuning, const std::atomic<bool>& cancel,
           const std::function<void(const Verdict&)>& report);

/// The same, on a thread of its own.
class VerdictJob {
public:
  VerdictJob() = default;
  VerdictJob(const VerdictJob&) = delete;
  VerdictJob& operator=(const VerdictJob&) = delete;
  ~VerdictJob() { cancel(); }

  /// Drops any earlier question.
  void ask(game::SharedLevel level, const Tuning& tuning);
  void cancel() { question_->cancelled = true; }

  /// The verdict on the last question, if it has grown since the last call.
  std::optional<Verdict> news();

private:
  struct Question {
    std::atomic<bool> cancelled = false;
    std::mutex mutex;
    std::optional<Verdict> news;
  };

  std::shared_ptr<Question> question_ = std::make_shared<Question>();
  formats::Worker worker_;
};

} // namespace pcat::editor
