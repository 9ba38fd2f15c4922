#pragma once

#include "game/run/session.hpp"
#include "game/run/solver_job.hpp"
#include "ui/widgets/toasts.hpp"

namespace pcat::ui {

/// "Show me": looks for a route from where the cat is, and has the session play it.
class RouteFinder {
public:
  void start(game::Session& session);
  void cancel();
  bool searching() const { return searching_; }

  /// Returns whether the search has just ended. If it found no route, a toast says so.
  bool update(game::Session& session, Toasts& toasts);

private:
  game::SolverJob job_;
  bool searching_ = false;
};

} // namespace pcat::ui
