#include "pcat/path.hpp"

namespace pcat {
namespace {

/// Whether a box that moves in a straight line overlaps `target` on the way.
bool sweepsOver(const Box& box, Vec move, const Box& target) {
  if (!box.joined(box.moved(move)).overlaps(target))
    return false;
  if (move.x == 0 || move.y == 0)
    return true;
  // On a slant, the target can still lie wholly to one side of the line. Lengths are doubled here,
  // so that no centre is rounded.
  const Vec apart{target.left + target.right - box.left - box.right,
                  target.top + target.bottom - box.top - box.bottom};
  const Vec sizes = target.size() + box.size();
  return magnitude(cross(move, apart)) < magnitude(move.x) * sizes.y + magnitude(move.y) * sizes.x;
}

} // namespace

std::optional<Fixed> Path::distanceTo(const Box& target) const {
  Fixed travelled = 0;
  Vec from = start();
  for (std::size_t index = 0; index < size(); ++index) {
    const Vec to = (*this)[index];
    if (sweepsOver(boxAt(from), to - from, target))
      return travelled + std::max<Fixed>(gapBetween(boxAt(from), target), 0);
    travelled += std::max(magnitude(to.x - from.x), magnitude(to.y - from.y));
    from = to;
  }
  return std::nullopt;
}

} // namespace pcat
