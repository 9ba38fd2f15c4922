#include "sim/forgiveness.hpp"

namespace pcat {
namespace {

/// The step to `side` that takes the box out from under everything that its head touches.
Fixed stepClear(const Ground& ground, Vec position, int side) {
  Fixed step = 0;
  for (const Solid& solid : ground)
    if (bumpsInto(solid, position))
      step = std::max(step, side > 0 ? solid.bounds.right - position.x
                                     : position.x + kCatSize - solid.bounds.left);
  return step * side;
}

bool walled(const Ground& ground, Vec position, int side) {
  Path probe{position};
  return moveX(ground, probe, side).walls != 0;
}

} // namespace

bool roundCorner(const Ground& ground, Path& path, Fixed dy, Fixed limit, int heading) {
  const Vec from = path.end();
  const std::size_t mark = path.size();
  for (const int side : {-1, 1}) {
    const Fixed step = stepClear(ground, from, side);
    if (side == -heading || magnitude(step) > limit)
      continue;
    moveX(ground, path, step);
    if (path.end() == Vec{from.x + step, from.y} && !moveY(ground, path, dy))
      return true;
    path.backTo(mark);
  }
  return false;
}

Fixed stopAtOpening(const Ground& ground, Vec position, Fixed dy, int side) {
  Fixed allowed = dy;
  for (const Solid& solid : ground) {
    // The last height at which the box still clears this part of the wall.
    const Fixed move = (dy > 0 ? solid.bounds.top - kCatSize : solid.bounds.bottom) - position.y;
    if (sign(move) == sign(dy) && magnitude(move) < magnitude(allowed) &&
        !walled(ground, position + Vec{0, move}, side) &&
        walled(ground, position + Vec{0, move + sign(dy)}, side))
      allowed = move;
  }
  return allowed;
}

} // namespace pcat
