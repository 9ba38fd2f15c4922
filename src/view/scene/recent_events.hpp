#pragma once

#include "sim/events.hpp"

#include <vector>

namespace pcat::view {

/// The events of the last two seconds, for animations that follow one, such as a spring's quiver.
class RecentEvents {
public:
  /// The age of an event that did not happen lately.
  static constexpr double kLongAgo = 2;

  void add(const Event& event) { events_.push_back({event, 0}); }
  void advance(double seconds);
  void clear() { events_.clear(); }

  /// Seconds since the last such event within a tile of `place`.
  double since(EventKind kind, CellPos place) const;

  /// Seconds since the last such event with that value.
  double since(EventKind kind, Fixed value) const;

  /// Calls `visit(event, age)` for each event of that kind.
  template <typename Visit>
  void forEach(EventKind kind, Visit visit) const {
    for (const AgedEvent& aged : events_)
      if (aged.event.kind == kind)
        visit(aged.event, aged.age);
  }

private:
  struct AgedEvent {
    Event event;
    double age;
  };

  template <typename Predicate>
  double youngest(EventKind kind, Predicate fits) const;

  std::vector<AgedEvent> events_; ///< Oldest first.
};

} // namespace pcat::view
