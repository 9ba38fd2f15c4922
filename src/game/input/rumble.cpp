#include "game/input/rumble.hpp"

#include <map>

namespace pcat::game {
namespace {

/// In px/s. It is close to the fastest fall, so that hops and steps do not shake.
constexpr double kHardLanding = 370;

} // namespace

Rumble rumbleOf(const Event& event) {
  static const std::map<EventKind, Rumble> kRumbles{
      {EventKind::death, {90, 220}}, {EventKind::stomp, {50, 90}},  {EventKind::spring, {45, 110}},
      {EventKind::launch, {45, 90}}, {EventKind::pounce, {40, 80}}, {EventKind::land, {25, 60}},
      {EventKind::bell, {35, 160}},  {EventKind::win, {35, 300}}};
  const auto found = kRumbles.find(event.kind);
  const bool soft = event.kind == EventKind::land &&
                    toPixels(magnitude(event.value)) * kTicksPerSecond < kHardLanding;
  return found == kRumbles.end() || soft ? Rumble{} : found->second;
}

} // namespace pcat::game
