#pragma once

// What the props of the rooftops share.

#include "view/canvas/motion.hpp"
#include "view/props/prop_art.hpp"

namespace pcat::view::rooftops {

// Things behind the play, as the evening light leaves them.
constexpr Colour kMasonry = rgb(0xdcae9f);
constexpr Colour kSlate = rgb(0x9478ae);
constexpr Colour kIron = rgb(0x80609a);
constexpr Colour kOldWood = rgb(0x9b6584);
constexpr Colour kVerdigris = rgb(0x86b3ad);
constexpr Colour kBrass = rgb(0xe2b57c);
constexpr Colour kLamp = rgb(0xffdf9c);

/// Where a point of the level lies in a prop that is not flipped.
Point placeIn(const PropScene& prop, Vec point);

/// Where the centre of each lift in a prop's box now is.
std::vector<Point> liftsIn(const PropScene& prop);

/// The path of the one-way lifts on the largest wheel that fits the top of a prop's box.
struct Orbit {
  Point hub;
  double radius;

  explicit Orbit(const PropScene& prop)
      : hub{prop.width / 2, 0}, radius(16 * std::floor((prop.width - 16) / 32)) {
    hub.y = radius + 2; // Such a lift lies along the top of its cell.
  }

  bool holds(Point lift) const { return std::abs(length(lift - hub) - radius) < 1; }
};

/// Tiles `area` with bays of that size, and calls `visit(column, row)` for those that may show,
/// with the canvas at the middle of the bay's top edge.
void forEachBay(const PropScene& prop, const Rect& area, Point size,
                const std::function<void(int, int)>& visit);

/// A shape with upright sides and a round top, or a pointed one.
void drawRoundArch(Canvas& canvas, const Rect& box, Colour colour);
void drawPointedArch(Canvas& canvas, const Rect& box, Colour colour);

/// A girder of two rails with a zigzag between them.
void drawGirder(Canvas& canvas, Point from, Point to, double fromWidth, double toWidth, int bays,
                Colour colour);

/// A sitting crow that faces right, in px from its feet.
void drawPerchedCrow(Canvas& canvas, Point feet, Colour colour);

} // namespace pcat::view::rooftops
