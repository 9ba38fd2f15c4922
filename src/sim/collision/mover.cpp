#include "pcat/mover.hpp"

namespace pcat {
namespace {

constexpr Fixed kFar = Fixed{1} << 60;

/// Where the box's left side is at the end of its next leg toward `goal`: the first place where a
/// side of the box passes the end of a solid. Within a leg, every floor and ceiling is one
/// straight line.
Fixed endOfLeg(const Ground& ground, const Box& box, Fixed goal) {
  const Fixed width = box.size().x;
  Fixed end = goal;
  const auto stopAt = [&](Fixed stop) {
    if (goal > box.left ? box.left < stop && stop < end : end < stop && stop < box.left)
        [[unlikely]]
      end = stop;
  };
  for (const Solid& solid : ground) {
    stopAt(solid.bounds.left - width);
    stopAt(solid.bounds.left);
    stopAt(solid.bounds.right - width);
    stopAt(solid.bounds.right);
  }
  return end;
}

/// The space that the box has at the end of a leg.
struct Room {
  Fixed ceiling = -kFar;
  Fixed floor = kFar;
  Materials walls = 0;  ///< What stands in the way at the very start.
  bool onFloor = false; ///< Whether it starts on a floor that goes on along the leg.

  bool fits(const Box& box) const { return floor - ceiling >= box.size().y; }
};

/// Each solid along the leg from `box` to `x` is under the box, over it, or in its way.
Room roomAt(const Ground& ground, const Box& box, Fixed x) {
  const XSpan here = box.span();
  const XSpan there{x, x + box.size().x};
  const XSpan leg{std::min(here.left, there.left), std::max(here.right, there.right)};
  Room room;
  for (const Solid& solid : ground) {
    if (!solid.spans(leg))
      continue;
    const Fixed gap = solid.topAt(here) - box.bottom;
    if (gap >= 0) {
      room.floor = std::min(room.floor, solid.topAt(there));
      room.onFloor |= gap == 0;
    } else if (solid.oneWay()) {
      continue;
    } else if (solid.bottomAt(here) <= box.top) {
      room.ceiling = std::max(room.ceiling, solid.bottomAt(there));
    } else {
      room.walls |= solid.material;
    }
  }
  return room;
}

/// How deep the box gets into a wedge between floor and ceiling, found by bisection.
Fixed deepestFit(const Ground& ground, const Box& box, Fixed tooDeep) {
  Fixed fitting = box.left;
  while (magnitude(tooDeep - fitting) > 1) {
    const Fixed middle = fitting + (tooDeep - fitting) / 2;
    if (roomAt(ground, box, middle).fits(box))
      fitting = middle;
    else
      tooDeep = middle;
  }
  return fitting;
}

enum class Downhill : std::uint8_t { follow, ignore };

/// Moves leg by leg to `goal`. Following a floor, it gives up where that floor ends.
/// Going level, it drops by `sink` there.
Sweep slide(const Ground& ground, Path& path, Fixed goal, Downhill downhill, Fixed sink) {
  Sweep sweep;
  while (path.end().x != goal && !sweep.blocked) {
    Box box = path.box();
    Fixed x = endOfLeg(ground, box, goal);
    Room room = roomAt(ground, box, x);
    if (room.walls != 0)
      return {true, room.walls, sweep.sunk};
    if (!room.onFloor && downhill == Downhill::follow)
      break;
    if (!room.onFloor && sweep.sunk < sink) {
      sweep.sunk = sink;
      box = box.moved({0, sink});
    }
    if (!room.fits(box)) {
      sweep.blocked = true;
      x = deepestFit(ground, box, x);
      if (x == box.left)
        break;
      room = roomAt(ground, box, x);
    }
    const Fixed lowest = room.floor - box.size().y;
    if (downhill == Downhill::follow || box.top > lowest)
      path.goTo({x, lowest});
    else if (box.top < room.ceiling) [[unlikely]]
      path.goTo({x, room.ceiling});
    else
      path.goTo({x, box.top});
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
    if (arrived && (to.y <= from.y || footingAt(ground, path.box()).materials != 0))
      return sweep;
    path.backTo(mark); // The floor ran out, so it must not pull the box down: go level instead.
  }
  return slide(ground, path, goal, Downhill::ignore, stance == Stance::heavy ? 1 : 0);
}

bool moveY(const Ground& ground, Path& path, Fixed dy) {
  const Box box = path.box();
  Fixed clearance = kFar;
  for (const Solid& solid : ground) {
    if (!solid.spans(box.span()) || (dy < 0 && solid.oneWay()))
      continue;
    const Fixed gap =
        dy < 0 ? box.top - solid.bottomAt(box.span()) : solid.topAt(box.span()) - box.bottom;
    if (gap >= 0)
      clearance = std::min(clearance, gap);
  }
  const bool stopped = dy < 0 ? clearance < -dy : clearance <= dy;
  if (!stopped)
    path.goTo({box.left, box.top + dy});
  else if (clearance != 0)
    path.goTo({box.left, box.top + sign(dy) * clearance});
  return stopped;
}

Footing footingAt(const Ground& ground, const Box& box) {
  // A slope that almost touches counts toward the tilt, so the bottom of a valley is a small
  // level spot in which a sliding box can come to rest.
  constexpr Fixed kAlmostTouching = kPixel / 2;
  Materials materials = 0;
  int tilt = 0;
  bool rises = false;
  bool falls = false;
  for (const Solid& solid : ground) {
    const Fixed gap = solid.topAt(box.span()) - box.bottom;
    if (gap < 0 || gap > kAlmostTouching || !solid.spans(box.span()))
      continue;
    const int lean = solid.floorAt(box.span());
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
