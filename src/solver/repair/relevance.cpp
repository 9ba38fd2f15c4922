#include "solver/repair/relevance.hpp"

#include "sim/playback.hpp"

namespace pcat::solver {
namespace {

/// Where the cat is after each line of the route.
std::vector<Vec> trackOf(const Script& route, const Level& level, const Tuning& tuning) {
  std::vector<Vec> track;
  World world = startWorld(level, tuning);
  for (const Hold& hold : route) {
    world = played(std::move(world), level, tuning, {hold});
    track.push_back(world.cat.position);
  }
  return track;
}

} // namespace

Changes feltAlong(const Script& route, const Level& level, const TuningSheet& sheet,
                  const Changes& changes) {
  const std::vector<Vec> track = trackOf(route, level, sheet.tuning());
  Changes felt;
  for (const Override& change : changes) {
    TuningSheet changed = sheet;
    changed.set(*change.constant, change.value);
    if (trackOf(route, level, changed.tuning()) != track)
      felt.push_back(change);
  }
  return felt;
}

} // namespace pcat::solver
