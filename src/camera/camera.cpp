#include "camera/camera.hpp"

#include <cmath>

namespace pcat {
namespace {

// How quickly each gap closes, per second.
constexpr double kFollowRate = 6;
constexpr double kLeadRate = 2.2;

/// It looks as far ahead as the cat goes in this many ticks.
constexpr Fixed kLeadTicks = 56;
constexpr Fixed kFallLeadTicks = 44;

/// Up or down is held this long before the view moves, so that a tap of either does not stir it.
constexpr double kGlanceDelay = 0.25;

/// However fast the cat is, it stays this far inside the screen.
constexpr Fixed kMargin = 2 * kTile;

/// This much ground, at most, goes on under a level that is lower than the screen.
constexpr Fixed kFooting = 3 * kTile;

/// Closes a share of the gap, and the last sliver at once, so that the camera comes to a stop.
Fixed ease(Fixed value, Fixed target, double rate, double seconds) {
  const double gap = static_cast<double>(magnitude(target - value));
  const double step = std::max(gap * (1 - std::exp(-rate * seconds)), 4 * kPixel * seconds);
  return approach(value, target, static_cast<Fixed>(step));
}

/// How far the cat can go up before the camera stirs: a jump, a flap or a stroke, or next to
/// nothing on a wall.
Fixed roomToRise(const Cat& cat) {
  if (cat.form == Form::flap || cat.zone == Zone::water || cat.wind == Direction::up)
    return 2 * kTile;
  return cat.wall != 0 ? kTile : 5 * kTile;
}

/// How far the cat could drop before it met a tile, or nothing if that is out of any view.
Fixed dropBelow(const Level& level, const Cat& cat) {
  constexpr int kFurthest = 12;
  const CellPos from = cellPosOf(cat.centre());
  for (int rows = 1; rows <= kFurthest; ++rows) {
    const CellPos place{from.column, from.row + rows * cat.frame().down()};
    if (kindOf(level.tile(place)).role == Role::solid)
      return std::max<Fixed>(gapBetween(place.box(), cat.box()), 0);
  }
  return 0;
}

/// The height to look at for a cat with no past to go by, or a ball. It favours the floor below.
Fixed favouredHeight(const Level& level, const Cat& cat) {
  const Fixed drop = cat.grounded ? 0 : dropBelow(level, cat);
  return cat.centre().y +
         cat.frame().down() * (cat.form == Form::ball
                                   ? std::clamp(drop - 5 * kTile, Fixed{0}, 3 * kTile)
                                   : std::min(drop, roomToRise(cat)));
}

/// Where the view should look, from the cat. `held` is the lead so far, which a halt keeps.
Vec wantedLead(const Cat& cat, Vec span, Fixed held, bool plunging) {
  if (cat.aiming())
    return {};
  const Fixed running = cat.velocity.x == 0 ? held : cat.velocity.x * kLeadTicks;
  const Fixed ahead = cat.form == Form::flap ? span.x : running;
  const Fixed below = plunging || cat.form == Form::ball ? cat.velocity.y * kFallLeadTicks : 0;
  // A ball turns at every bounce, and would swing the view about.
  const Fixed lowest = cat.form == Form::ball ? span.y / 8 : span.y / 2;
  const int down = cat.frame().down();
  return {std::clamp(ahead, -span.x / 4, span.x / 4),
          down * std::clamp(down * below, -span.y / 8, lowest)};
}

/// Halfway to the end of a shot, as far as that leaves the ball well in view.
Vec leadAlongShot(const Cat& cat, Vec end, Vec span) {
  const Vec half = (end - cat.centre()) / 2;
  return {std::clamp(half.x, -span.x / 3, span.x / 3), std::clamp(half.y, -span.y / 3, span.y / 3)};
}

Vec keptInside(const Level& level, Vec corner, Vec span) {
  const Vec room = Vec{level.bounds().right, level.bounds().bottom} - span;
  const Fixed y = room.y < 0 ? room.y + std::min(kFooting, -room.y / 2)
                             : std::clamp<Fixed>(corner.y, 0, room.y);
  if (level.info().endlessSeed)
    return {std::max<Fixed>(corner.x, 0), y};
  return {room.x < 0 ? room.x / 2 : std::clamp<Fixed>(corner.x, 0, room.x), y};
}

Fixed keptNear(Fixed corner, Fixed cat, Fixed span) {
  const Fixed margin = std::min(kMargin, span / 2);
  return std::clamp(corner, cat + margin - span, cat - margin);
}

} // namespace

void Camera::cut(const Level& level, const Cat& cat, Vec span) {
  height_ = favouredHeight(level, cat);
  lead_ = cat.form == Form::walk ? Vec{cat.facing * 2 * kTile, 0} : Vec{};
  if (cat.form == Form::flap)
    lead_ = wantedLead(cat, span, 0, false);
  corner_ = target(level, cat, span);
}

void Camera::follow(const Level& level, const Cat& cat, Vec span, double seconds,
                    const Glance& glance) {
  const Vec centre = cat.centre();
  const int down = cat.frame().down();
  const bool plunging = down * (centre.y - height_) > 0 && !cat.grounded;
  if (cat.grounded || cat.form == Form::ball)
    height_ = favouredHeight(level, cat);
  else
    height_ = centre.y + down * std::clamp<Fixed>(down * (height_ - centre.y), 0, roomToRise(cat));

  const bool standing = cat.grounded && cat.velocity.x == 0 && cat.form == Form::walk;
  glanceSeconds_ = standing && glance.down != 0 ? glanceSeconds_ + seconds : 0;
  Vec lead = wantedLead(cat, span, lead_.x, plunging);
  if (cat.aiming() && glance.aimEnd)
    lead = leadAlongShot(cat, *glance.aimEnd, span);
  else if (glanceSeconds_ > kGlanceDelay)
    lead.y = glance.down * span.y * (glance.down == down ? 45 : 29) / 100;
  lead_ = {ease(lead_.x, lead.x, kLeadRate, seconds),
           ease(lead_.y, lead.y, cat.grounded ? 3 * kFollowRate : kLeadRate, seconds)};

  const Vec goal = target(level, cat, span);
  const Vec eased{keptNear(ease(corner_.x, goal.x, kFollowRate, seconds), centre.x, span.x),
                  keptNear(ease(corner_.y, goal.y, kFollowRate, seconds), centre.y, span.y)};
  corner_ = keptInside(level, eased, span);
}

Vec Camera::target(const Level& level, const Cat& cat, Vec span) const {
  // Unless it is a ball, the cat sits a little low, since more happens above the floor than under
  // it.
  const Fixed fromTop =
      span.y / 2 + (cat.form == Form::ball ? 0 : cat.frame().down() * span.y * 8 / 100);
  return keptInside(level, Vec{cat.centre().x - span.x / 2, height_ - fromTop} + lead_, span);
}

} // namespace pcat
