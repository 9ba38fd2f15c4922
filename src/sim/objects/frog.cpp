// A frog sits for one beat, and spends the next on a parabola.

#include "sim/mechanic.hpp"
#include "sim/objects/timetable.hpp"
#include "sim/tuning/tuning_sheet.hpp"

namespace pcat {
namespace {

constexpr Vec kFrogSize{12 * kPixel, 10 * kPixel};

Box frogBox(const Actor& frog, const World&, Tick tick, const Tuning& tuning) {
  const Fixed beat = tuning.frog_time;
  const Fixed aloft = std::max<Fixed>((tick + frog.headStart * beat) % (2 * beat) - beat, 0);
  const Fixed height = 4 * tuning.frog_leap * aloft * (beat - aloft) / (beat * beat);
  return frog.home.moved(frog.frame.convert(Vec{0, -height}));
}

Tick frogPeriod(const Actor&, const Tuning& tuning) {
  return static_cast<Tick>(2 * tuning.frog_time);
}

constexpr ActorRules kFrogRules{.boxAt = frogBox, .period = frogPeriod};
constexpr Setting kFrogSettings[] = {kPhaseSetting};

void spawnFrog(const LevelMap& map, CellPos cell, LevelObjects& objects) {
  static const Fixed highestLeap = toFixed(findConstant("frog_leap")->max, "px");
  const Frame frame = map.frameAt(cell);
  const Box home = map.standingIn(cell, kFrogSize);
  Actor frog{.kind = Tile::frog,
             .rules = &kFrogRules,
             .home = home,
             .range = home.joined(home.moved(frame.convert(Vec{0, -highestLeap}))),
             .frame = frame};
  // Unless the level says otherwise, neighbouring pairs of columns leap in turn, counting from the
  // cat's start.
  if (!map.number(cell, kPhaseSetting))
    frog.headStart = magnitude(cell.column - map.start().column) / 2 % 2;
  readTimetable(map, cell, frog);
  objects.addActor(cell, std::move(frog));
}

} // namespace

extern const Mechanic kFrog{.spawn = spawnFrog, .settings = kFrogSettings};

} // namespace pcat
