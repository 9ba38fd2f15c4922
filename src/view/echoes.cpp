#include "view/echoes.hpp"

namespace pcat::view {

void Echoes::advance(double seconds) {
  for (Echo& echo : echoes_)
    echo.age += seconds;
  std::erase_if(echoes_, [](const Echo& echo) { return echo.age >= kLongAgo; });
}

template <typename Predicate>
double Echoes::youngest(EventKind kind, Predicate fits) const {
  const auto found = std::find_if(echoes_.rbegin(), echoes_.rend(), [&](const Echo& echo) {
    return echo.event.kind == kind && fits(echo.event);
  });
  return found == echoes_.rend() ? kLongAgo : found->age;
}

double Echoes::since(EventKind kind, CellPos place) const {
  return youngest(kind, [place](const Event& event) {
    const Vec gap = event.at - place.box().centre();
    return magnitude(gap.x) < kTile && magnitude(gap.y) < kTile;
  });
}

double Echoes::since(EventKind kind, Fixed value) const {
  return youngest(kind, [value](const Event& event) { return event.value == value; });
}

} // namespace pcat::view
