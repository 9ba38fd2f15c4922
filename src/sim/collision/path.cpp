#include "pcat/path.hpp"

namespace pcat {
namespace {

/// Whether a box that goes straight from `from` to `to` overlaps `target` on the way.
bool sweepsOver(Vec from, Vec to, const Box& target) {
  if (!boxAt(from).joined(boxAt(to)).overlaps(target))
    return false;
  const Vec move = to - from;
  if (move.x == 0 || move.y == 0)
    return true;
  // On a slant, the target can still lie wholly to one side of the line. All is doubled here.
  const Vec apart{target.left + target.right - 2 * from.x - kCatSize,
                  target.top + target.bottom - 2 * from.y - kCatSize};
  const Fixed width = target.right - target.left + kCatSize;
  const Fixed height = target.bottom - target.top + kCatSize;
  return magnitude(cross(move, apart)) < magnitude(move.x) * height + magnitude(move.y) * width;
}

} // namespace

std::optional<Fixed> Path::distanceTo(const Box& target) const {
  Fixed travelled = 0;
  Vec from = start();
  for (std::size_t index = 0; index < size(); ++index) {
    const Vec to = (*this)[index];
    if (sweepsOver(from, to, target))
      return travelled + std::max<Fixed>(gapBetween(boxAt(from), target), 0);
    travelled += std::max(magnitude(to.x - from.x), magnitude(to.y - from.y));
    from = to;
  }
  return std::nullopt;
}

} // namespace pcat
