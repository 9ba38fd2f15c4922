#include "view/scene/recent_events.hpp"

namespace pcat::view {

void RecentEvents::advance(double seconds) {
  for (AgedEvent& aged : events_)
    aged.age += seconds;
  std::erase_if(events_, [](const AgedEvent& aged) { return aged.age >= kLongAgo; });
}

template <typename Predicate>
double RecentEvents::youngest(EventKind kind, Predicate fits) const {
  const auto found = std::find_if(events_.rbegin(), events_.rend(), [&](const AgedEvent& aged) {
    return aged.event.kind == kind && fits(aged.event);
  });
  return found == events_.rend() ? kLongAgo : found->age;
}

double RecentEvents::since(EventKind kind, CellPos place) const {
  return youngest(kind, [place](const Event& event) {
    const Vec gap = event.at - place.box().centre();
    return magnitude(gap.x) < kTile && magnitude(gap.y) < kTile;
  });
}

double RecentEvents::since(EventKind kind, Fixed value) const {
  return youngest(kind, [value](const Event& event) { return event.value == value; });
}

} // namespace pcat::view
