#include "sim/collision/near_misses.hpp"

namespace pcat {
namespace {

/// The step to `side` that takes the box out from under everything that its top touches.
Fixed stepClear(const Ground& ground, const Box& box, int side) {
  Fixed step = 0;
  for (const Solid& solid : ground)
    if (bumpsInto(solid, box))
      step =
          std::max(step, side > 0 ? solid.bounds.right - box.left : box.right - solid.bounds.left);
  return step * side;
}

bool touchesWall(const Ground& ground, const Box& box, int side) {
  Path probe{box};
  return moveX(ground, probe, side).walls != 0;
}

} // namespace

bool roundCorner(const Ground& ground, Path& path, Fixed dy, Fixed limit, int heading) {
  const Box from = path.box();
  const std::size_t mark = path.size();
  for (const int side : {-1, 1}) {
    const Fixed step = stepClear(ground, from, side);
    if (side == -heading || magnitude(step) > limit)
      continue;
    moveX(ground, path, step);
    if (path.box() == from.moved({step, 0}) && !moveY(ground, path, dy))
      return true;
    path.backTo(mark);
  }
  return false;
}

Fixed stopAtOpening(const Ground& ground, const Box& box, Fixed dy, int side) {
  Fixed allowed = dy;
  for (const Solid& solid : ground) {
    // The last height at which the box still clears this part of the wall.
    const Fixed move = dy > 0 ? solid.bounds.top - box.bottom : solid.bounds.bottom - box.top;
    if (sign(move) == sign(dy) && magnitude(move) < magnitude(allowed) &&
        !touchesWall(ground, box.moved({0, move}), side) &&
        touchesWall(ground, box.moved({0, move + sign(dy)}), side))
      allowed = move;
  }
  return allowed;
}

} // namespace pcat
