#include "ui/play/route_finder.hpp"

#include "text/translate.hpp"

namespace pcat::ui {

void RouteFinder::start(game::Session& session) {
  session.skipDeath();
  const game::Run& run = session.run();
  job_.ask({run.sharedLevel(), run.tuning(), run.world()});
  searching_ = true;
}

void RouteFinder::cancel() {
  job_.cancel();
  searching_ = false;
}

bool RouteFinder::update(game::Session& session, Toasts& toasts) {
  std::optional<solver::Result> result = searching_ ? job_.answer() : std::nullopt;
  if (!result)
    return false;
  searching_ = false;
  if (result->verdict == solver::Verdict::won)
    session.show(std::move(result->route));
  else if (result->verdict == solver::Verdict::noRoute)
    toasts.warn(text::tr("No way found from here. Rewind or retry, and ask again."));
  else
    toasts.warn(text::tr("No way found in time. Ask again nearer the goal."));
  return true;
}

} // namespace pcat::ui
