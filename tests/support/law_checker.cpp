#include "support/law_checker.hpp"

namespace pcat::test {
namespace {

/// Corners in px, clockwise. A triangle repeats one.
using Outline = std::array<Vec, 4>;

std::optional<Outline> outlineOf(char glyph) {
  switch (glyph) {
  case '/':
    return Outline{{{0, 16}, {16, 0}, {16, 16}, {16, 16}}};
  case '\\':
    return Outline{{{0, 0}, {16, 16}, {0, 16}, {0, 16}}};
  case 'a':
    return Outline{{{0, 16}, {16, 8}, {16, 16}, {16, 16}}};
  case 'b':
    return Outline{{{0, 8}, {16, 0}, {16, 16}, {0, 16}}};
  case 'c':
    return Outline{{{0, 0}, {16, 8}, {16, 16}, {0, 16}}};
  case 'd':
    return Outline{{{0, 8}, {16, 16}, {0, 16}, {0, 16}}};
  case 'F':
    return Outline{{{0, 0}, {16, 0}, {0, 16}, {0, 16}}};
  case '7':
    return Outline{{{0, 0}, {16, 0}, {16, 16}, {16, 16}}};
  default:
    if (std::string_view{"#IR%ryugp"}.find(glyph) == std::string_view::npos)
      return std::nullopt;
    return Outline{{{0, 0}, {16, 0}, {16, 16}, {0, 16}}};
  }
}

/// Two convex shapes share area unless their shadows on some axis at most touch.
bool shareArea(const Outline& outline, Vec box) {
  for (const Vec axis : {Vec{1, 0}, Vec{0, 1}, Vec{1, 1}, Vec{1, -1}, Vec{1, 2}, Vec{1, -2}}) {
    const auto [low, high] = std::minmax({dot(outline[0], axis), dot(outline[1], axis),
                                          dot(outline[2], axis), dot(outline[3], axis)});
    const Fixed boxLow = dot(box, axis) + std::min<Fixed>(axis.y, 0) * kCatSize;
    const Fixed boxHigh = boxLow + (axis.x + magnitude(axis.y)) * kCatSize;
    if (boxHigh <= low * kPixel || high * kPixel <= boxLow)
      return false;
  }
  return true;
}

bool isAway(char glyph, CellPos place, const World& world, const Tuning& tuning) {
  if (const std::size_t colour = std::string_view{"ryugp"}.find(glyph);
      colour != std::string_view::npos)
    return world.dropsLeft[colour] == 0;
  return glyph == '%' &&
         std::any_of(world.cracks.begin(), world.cracks.end(), [&](const Crack& crack) {
           return crack.place == place && world.tick > crack.since + tuning.crumble_time;
         });
}

bool happened(const Events& events, EventKind kind) {
  return std::any_of(events.begin(), events.end(),
                     [&](const Event& event) { return event.kind == kind; });
}

} // namespace

bool LawChecker::insideTiles(const World& world, Vec position) const {
  if (position.x < 0 || position.y < 0 || position.x + kCatSize > level_.columns() * kTile)
    return true;
  for (Fixed row = position.y / kTile; row <= (position.y + kCatSize) / kTile; ++row) {
    for (Fixed column = position.x / kTile; column <= (position.x + kCatSize) / kTile; ++column) {
      const CellPos place{static_cast<int>(column), static_cast<int>(row)};
      const auto glyph = static_cast<char>(level_.tile(place));
      const std::optional<Outline> outline = glyph == '.' ? std::nullopt : outlineOf(glyph);
      if (outline && shareArea(*outline, position - Vec{column, row} * kTile) &&
          !isAway(glyph, place, world, tuning_))
        return true;
    }
  }
  return false;
}

bool LawChecker::inside(const World& world, Vec position) const {
  return insideTiles(world, position) ||
         std::any_of(level_.actors().begin(), level_.actors().end(), [&](const Actor& actor) {
           return actor.kind == Tile::lift &&
                  actor.boxAt(world.tick, tuning_).overlaps(boxAt(position));
         });
}

bool LawChecker::onPlank(const World& world, Vec position) const {
  const Box box = boxAt(position);
  for (const Fixed x : {box.left, box.right - 1})
    if (box.bottom % kTile == 0 && level_.tile(cellPosOf({x, box.bottom})) == Tile::oneWay)
      return true;
  return std::any_of(level_.actors().begin(), level_.actors().end(), [&](const Actor& actor) {
    const Box lift = actor.kind == Tile::oneWayLift ? actor.boxAt(world.tick, tuning_) : Box{};
    return lift.top == box.bottom && lift.left < box.right && box.left < lift.right;
  });
}

bool LawChecker::onFloor(const World& world, Vec position) const {
  return inside(world, position + Vec{0, 1}) || onPlank(world, position);
}

bool LawChecker::liftNear(const World& world) const {
  return std::any_of(level_.actors().begin(), level_.actors().end(), [&](const Actor& actor) {
    return actor.isLift() &&
           actor.boxAt(world.tick, tuning_).overlaps(world.cat.box().grown(kTile, kTile));
  });
}

bool LawChecker::movedTooFar(const World& before, const World& after) const {
  const Tuning& t = tuning_;
  const Cat& cat = before.cat;
  Vec most{magnitude(cat.velocity.x), magnitude(cat.velocity.y) + t.gravity + 1};
  if (cat.form == Form::ball) {
    most = Vec{1, 1} * (t.ball_speed + 16);
  } else if (cat.form == Form::flap) {
    most = {t.flap_carry_speed, std::max(most.y, t.flap_speed)};
  } else {
    most.x += std::max({t.run_acceleration, t.overspeed_drag, t.ice_acceleration + t.gravity});
    if (after.cat.jumpHeld || cat.jumpBuffer > 0)
      most = {std::max(most.x + t.lift_speed, t.wall_jump_push),
              std::max({most.y, t.jump_speed, t.wall_jump_speed}) + t.lift_speed};
  }
  if (liftNear(before))
    most = most + Vec{1, 1} * (t.lift_speed + t.corner_correction);
  const Vec moved = after.cat.position - cat.position;
  return magnitude(moved.x) > most.x + t.corner_correction || magnitude(moved.y) > most.y + most.x;
}

bool LawChecker::fellThroughPlank(Vec from, Vec to) const {
  const Fixed left = std::max(from.x, to.x);
  const Fixed right = std::min(from.x, to.x) + kCatSize;
  for (Fixed top = (from.y + kCatSize + kTile - 1) / kTile * kTile;
       left < right && top < to.y + kCatSize; top += kTile)
    for (const Fixed x : {left, right - 1})
      if (level_.tile(cellPosOf({x, top})) == Tile::oneWay)
        return true;
  return false;
}

std::string_view LawChecker::judge(const World& before, const World& after, Input input,
                                   const Events& events) const {
  const Cat& cat = after.cat;
  if (insideTiles(after, cat.position) &&
      (before.status == Status::playing || after.status == Status::playing))
    return "law 1: the box overlaps a tile";
  if (after.status == Status::dead && (before.status == Status::dead || input.retry))
    return "";
  if (after.harm == Harm::crushed)
    return liftNear(before) ? "" : "crushed with no lift near";
  if (inside(after, cat.position))
    return "law 1: the box overlaps a lift";

  const bool touches = onFloor(after, cat.position);
  if (cat.grounded && !touches)
    return "law 4: grounded with a gap";
  if (!cat.grounded && touches && cat.velocity.y > 0 && !happened(events, EventKind::transform))
    return "law 4: on a floor, but not grounded";
  if (before.status != Status::playing)
    return "";

  if (movedTooFar(before, after))
    return "law 3: the box moved further than its speed explains";
  const bool turned = happened(events, EventKind::rubberBounce) || before.cat.form == Form::ball ||
                      liftNear(before);
  if (!turned && !happened(events, EventKind::dropThrough) &&
      fellThroughPlank(before.cat.position, cat.position))
    return "law 3: the box fell through a plank";

  const bool atRest = before.cat.form == Form::walk && before.cat.grounded &&
                      !before.cat.keepsMomentum && before.cat.velocity == Vec{} &&
                      before.cat.jumpBuffer == 0 && input == Input{};
  if (atRest && !liftNear(before) && onFloor(after, before.cat.position) &&
      cat.position != before.cat.position)
    return "law 4: a cat at rest moved";
  return "";
}

} // namespace pcat::test
