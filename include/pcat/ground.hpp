#pragma once

#include "pcat/geometry.hpp"
#include "pcat/small_list.hpp"
#include "sim/tile.hpp"

namespace pcat {

/// A block, a slope, a plank, a lift or an edge of the level: to the mover they are all a box
/// whose top side or underside may lean.
struct Solid {
  Box bounds;
  Material material;
  std::int8_t floor;   ///< px that the top side rises over 2 px to the right.
  std::int8_t ceiling; ///< px that the underside rises over 2 px to the right.

  constexpr bool oneWay() const { return material == kPlank; }

  /// Whether it shares any width with the span from `left` to `right`.
  constexpr bool spans(Fixed left, Fixed right) const {
    return bounds.left < right && left < bounds.right;
  }

  /// Its highest point across a cat's box whose left side is at `x`.
  constexpr Fixed topAt(Fixed x) const {
    return floor == 0 ? bounds.top : bounds.top + shortOfTip(x, floor) * magnitude(floor) / 2;
  }

  /// Its lowest point across a cat's box whose left side is at `x`.
  constexpr Fixed bottomAt(Fixed x) const {
    return ceiling == 0 ? bounds.bottom
                        : bounds.bottom - shortOfTip(x, -ceiling) * magnitude(ceiling) / 2;
  }

  /// `floor` or `ceiling` as that box feels it: flat once the box is over the slope's tip.
  constexpr int floorAt(Fixed x) const { return beforeTip(x, floor) >= 0 ? floor : 0; }
  constexpr int ceilingAt(Fixed x) const { return beforeTip(x, -ceiling) >= 0 ? ceiling : 0; }

  constexpr bool overlaps(Vec position) const {
    return !oneWay() && spans(position.x, position.x + kCatSize) &&
           topAt(position.x) < position.y + kCatSize && position.y < bottomAt(position.x);
  }

private:
  /// How far the box has to go until it reaches this solid's right (`side` > 0) or left end.
  constexpr Fixed beforeTip(Fixed x, int side) const {
    return side > 0 ? bounds.right - (x + kCatSize) : x - bounds.left;
  }
  constexpr Fixed shortOfTip(Fixed x, int side) const {
    return std::max<Fixed>(beforeTip(x, side), 0);
  }
};

/// The solids within reach of one tick's move, in no order that matters. There is room for the
/// tiles round the fastest move and for every lift whose track could cross them.
using Ground = SmallList<Solid, 384>;

} // namespace pcat
