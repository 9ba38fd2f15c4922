#include "pcat/mover.hpp"

namespace pcat {
namespace {

constexpr Fixed kFar = Fixed{1} << 60;

/// Where the leg from `x` toward `goal` ends: at the first place where a side of the box passes
/// the end of a solid. Within a leg, every floor and ceiling is one straight line.
Fixed endOfLeg(const Ground& ground, Fixed x, Fixed goal) {
  Fixed low = std::min(x, goal);
  Fixed high = std::max(x, goal);
  Fixed& end = goal > x ? high : low;
  for (const Solid& solid : ground) {
    const Box& bounds = solid.bounds;
    for (const Fixed stop :
         {bounds.left - kCatSize, bounds.left, bounds.right - kCatSize, bounds.right})
      if (low < stop && stop < high)
        end = stop;
  }
  return end;
}

/// The space that the box has at the end of a leg.
struct Room {
  Fixed ceiling = -kFar;
  Fixed floor = kFar;
  std::uint8_t walls = 0; ///< What stands in the way at the very start.
  bool onFloor = false;   ///< Whether it starts on a floor that goes on along the leg.

  bool fits() const { return floor - ceiling >= kCatSize; }
};

/// Each solid along the leg is under the box, over it, or in its way.
Room roomAt(const Ground& ground, Vec from, Fixed x) {
  Room room;
  for (const Solid& solid : ground) {
    if (!solid.spans(std::min(from.x, x), std::max(from.x, x) + kCatSize))
      continue;
    const Fixed gap = solid.topAt(from.x) - (from.y + kCatSize);
    if (gap >= 0) {
      room.floor = std::min(room.floor, solid.topAt(x));
      room.onFloor |= gap == 0;
    } else if (solid.oneWay()) {
      continue;
    } else if (solid.bottomAt(from.x) <= from.y) {
      room.ceiling = std::max(room.ceiling, solid.bottomAt(x));
    } else {
      room.walls |= solid.material;
    }
  }
  return room;
}

/// How deep the box gets into a wedge between floor and ceiling that is too low at `x`.
Fixed deepestFit(const Ground& ground, Vec from, Fixed x) {
  Fixed fitting = from.x;
  while (magnitude(x - fitting) > 1) {
    const Fixed middle = fitting + (x - fitting) / 2;
    (roomAt(ground, from, middle).fits() ? fitting : x) = middle;
  }
  return fitting;
}

enum class Downhill : std::uint8_t { follow, ignore };

/// Moves leg by leg to `goal`. Following a floor, it gives up where that floor ends.
/// Going level, it drops by `sink` there.
Sweep slide(const Ground& ground, Path& path, Fixed goal, Downhill downhill, Fixed sink) {
  Sweep sweep;
  while (path.end().x != goal && !sweep.blocked) {
    Vec from = path.end();
    Fixed x = endOfLeg(ground, from.x, goal);
    Room room = roomAt(ground, from, x);
    if (room.walls != 0)
      return {true, room.walls, sweep.sunk};
    if (!room.onFloor && downhill == Downhill::follow)
      break;
    if (!room.onFloor && sweep.sunk < sink) {
      sweep.sunk = sink;
      from.y += sink;
    }
    if (!room.fits()) {
      sweep.blocked = true;
      x = deepestFit(ground, from, x);
      if (x == from.x)
        break;
      room = roomAt(ground, from, x);
    }
    const Fixed lowest = room.floor - kCatSize;
    path.goTo(
        {x, downhill == Downhill::follow ? lowest : std::clamp(from.y, room.ceiling, lowest)});
  }
  return sweep;
}

} // namespace

Sweep moveX(const Ground& ground, Path& path, Fixed dx, Stance stance) {
  const Vec from = path.end();
  const Fixed goal = from.x + dx;
  if (stance != Stance::airborne) {
    const std::size_t mark = path.size();
    const Sweep sweep = slide(ground, path, goal, Downhill::follow, 0);
    const Vec to = path.end();
    const bool arrived = sweep.blocked || to.x == goal;
    if (arrived && (to.y <= from.y || footingAt(ground, to).materials != 0))
      return sweep;
    path.backTo(mark); // The floor ran out, so it must not pull the box down: go level instead.
  }
  return slide(ground, path, goal, Downhill::ignore, stance == Stance::heavy ? 1 : 0);
}

bool moveY(const Ground& ground, Path& path, Fixed dy) {
  const Vec from = path.end();
  Fixed clearance = kFar;
  for (const Solid& solid : ground) {
    if (!solid.spans(from.x, from.x + kCatSize) || (dy < 0 && solid.oneWay()))
      continue;
    const Fixed gap =
        dy < 0 ? from.y - solid.bottomAt(from.x) : solid.topAt(from.x) - (from.y + kCatSize);
    if (gap >= 0)
      clearance = std::min(clearance, gap);
  }
  path.goTo({from.x, from.y + std::clamp(dy, -clearance, clearance)});
  return dy < 0 ? clearance < -dy : clearance <= dy;
}

Footing footingAt(const Ground& ground, Vec position) {
  // A slope that all but touches counts toward the tilt, so the bottom of a valley is a small
  // level spot in which a sliding cat can come to rest.
  constexpr Fixed kAllButTouching = kPixel / 2;
  std::uint8_t materials = 0;
  int tilt = 0;
  bool rises = false;
  bool falls = false;
  for (const Solid& solid : ground) {
    const Fixed gap = solid.topAt(position.x) - (position.y + kCatSize);
    if (gap < 0 || gap > kAllButTouching || !solid.spans(position.x, position.x + kCatSize))
      continue;
    const int lean = solid.floorAt(position.x);
    rises |= lean > 0;
    falls |= lean < 0;
    if (gap == 0) {
      materials |= solid.material;
      tilt = lean != 0 ? lean : tilt;
    }
  }
  return {materials, static_cast<std::int8_t>(rises && falls ? 0 : tilt)};
}

} // namespace pcat
