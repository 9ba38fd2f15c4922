#pragma once

#include "pcat/geometry.hpp"
#include "pcat/small_list.hpp"

namespace pcat {

/// What a solid is made of. The mover itself knows only `kPlank`, and reports the rest.
enum Material : std::uint16_t {
  kStone = 1 << 0,
  kIce = 1 << 1,
  kRubber = 1 << 2,
  kCrumble = 1 << 3,
  kGate = 1 << 4,
  kPlank = 1 << 5, ///< One-way: solid from above only.
  kEdge = 1 << 6,  ///< The level's own walls.
  kDoor = 1 << 7,
  kBeltLeft = 1 << 8,
  kBeltRight = 1 << 9,
};

/// Any number of `Material` bits, since a box can touch several solids at once.
using Materials = std::uint16_t;

/// A block, a slope, a plank, a lift or an edge of the level: to the mover they are all a
/// rectangle whose top side or underside may lean.
struct Solid {
  Box bounds;
  Material material;
  std::int8_t floor;   ///< px that the top side rises over 2 px to the right: -2 to 2.
  std::int8_t ceiling; ///< The same for the underside.

  constexpr bool oneWay() const { return material == kPlank; }

  /// Whether it shares any width with the span.
  constexpr bool spans(XSpan span) const {
    return bounds.left < span.right && span.left < bounds.right;
  }

  /// Its highest point across the span.
  constexpr Fixed topAt(XSpan span) const {
    return floor == 0 ? bounds.top : bounds.top + dropFromTip(span, floor);
  }

  /// Its lowest point across the span.
  constexpr Fixed bottomAt(XSpan span) const {
    return ceiling == 0 ? bounds.bottom : bounds.bottom - dropFromTip(span, -ceiling);
  }

  /// `floor` or `ceiling` as a box across the span feels it: flat once it is over the tip.
  constexpr int floorAt(XSpan span) const { return distanceToTip(span, floor) >= 0 ? floor : 0; }
  constexpr int ceilingAt(XSpan span) const {
    return distanceToTip(span, -ceiling) >= 0 ? ceiling : 0;
  }

  constexpr bool overlaps(const Box& box) const {
    return !oneWay() && spans(box.span()) && topAt(box.span()) < box.bottom &&
           box.top < bottomAt(box.span());
  }

private:
  /// The tip of a slope is its thick end: on the right if `slope` is positive, else on the left.
  constexpr Fixed distanceToTip(XSpan span, int slope) const {
    return slope > 0 ? bounds.right - span.right : span.left - bounds.left;
  }
  constexpr Fixed dropFromTip(XSpan span, int slope) const {
    return std::max<Fixed>(distanceToTip(span, slope), 0) * magnitude(slope) / 2;
  }
};

/// Upside down: its floor becomes a ceiling, and its ceiling a floor. To move a box under reversed
/// gravity, flip it and the solids, move it as usual, and flip it back.
constexpr Solid flipped(const Solid& solid) {
  return {flipped(solid.bounds), solid.material, static_cast<std::int8_t>(-solid.ceiling),
          static_cast<std::int8_t>(-solid.floor)};
}

/// The solids within reach of one tick's move, in any order. There is room for the tiles round the
/// fastest move and for every lift whose track could cross them.
using Ground = SmallList<Solid, 512>;

inline bool overlapsAny(const Ground& ground, const Box& box) {
  return std::any_of(ground.begin(), ground.end(),
                     [&](const Solid& solid) { return solid.overlaps(box); });
}

} // namespace pcat
