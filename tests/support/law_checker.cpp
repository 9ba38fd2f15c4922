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
    if (std::string_view{"#IR%ryugpAY{}()D"}.find(glyph) == std::string_view::npos)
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

bool isAway(const Level& level, CellPos place, const World& world, const Tuning& tuning) {
  const auto glyph = static_cast<char>(level.tile(place));
  if (glyph == 'D')
    return world.tick <= world.state<Door>(level.itemAt(place)).openUntil;
  if (const std::size_t colour = std::string_view{"ryugp"}.find(glyph);
      colour != std::string_view::npos)
    return world.dropsLeft[colour] == 0;
  return glyph == '%' &&
         std::any_of(world.cracks.begin(), world.cracks.end(), [&](const Crack& crack) {
           return crack.cell == place && world.tick > crack.since + tuning.crumble_time;
         });
}

bool happened(const Events& events, EventKind kind) {
  return std::any_of(events.begin(), events.end(),
                     [&](const Event& event) { return event.kind == kind; });
}

/// The way that the cat falls along y.
int downOf(const Cat& cat) { return cat.zone == Zone::reversed ? -1 : 1; }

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
          !isAway(level_, place, world, tuning_))
        return true;
    }
  }
  return false;
}

bool LawChecker::inside(const World& world, Vec position) const {
  return insideTiles(world, position) ||
         std::any_of(level_.actors().begin(), level_.actors().end(), [&](const Actor& actor) {
           return actor.kind == Tile::lift &&
                  actor.boxAt(world, world.tick, tuning_).overlaps(boxAt(position));
         });
}

bool LawChecker::plankAt(Vec point) const {
  const CellPos under = cellPosOf(point);
  const CellPos over = cellPosOf(point - Vec{0, 1});
  return under != over &&
         ((level_.tile(under) == Tile::oneWay && level_.zone(under) != Zone::reversed) ||
          (level_.tile(over) == Tile::oneWay && level_.zone(over) == Zone::reversed));
}

bool LawChecker::onPlank(const World& world, Vec position) const {
  const Box box = boxAt(position);
  const bool upright = downOf(world.cat) > 0;
  const Fixed feet = upright ? box.bottom : box.top;
  if (plankAt({box.left, feet}) || plankAt({box.right - 1, feet}))
    return true;
  return std::any_of(level_.actors().begin(), level_.actors().end(), [&](const Actor& actor) {
    const Box lift =
        actor.kind == Tile::oneWayLift ? actor.boxAt(world, world.tick, tuning_) : Box{};
    return (upright ? lift.top : lift.bottom) == feet && lift.left < box.right &&
           box.left < lift.right;
  });
}

bool LawChecker::onFloor(const World& world, Vec position) const {
  return inside(world, position + Vec{0, downOf(world.cat)}) || onPlank(world, position);
}

bool LawChecker::liftNear(const World& world) const {
  return std::any_of(level_.actors().begin(), level_.actors().end(), [&](const Actor& actor) {
    return actor.isLift() &&
           actor.boxAt(world, world.tick, tuning_).overlaps(world.cat.box().grown(kTile, kTile));
  });
}

/// How fast the keys and gravity can make the cat in one tick.
Vec LawChecker::topSpeed(const World& before, const World& after) const {
  const Tuning& t = tuning_;
  const Cat& cat = before.cat;
  const Fixed gravity = cat.zone == Zone::heavy ? scaled(t.gravity, t.heavy_gravity) : t.gravity;
  Vec most{magnitude(cat.velocity.x), magnitude(cat.velocity.y) + gravity + 1};
  if (cat.form == Form::ball)
    return Vec{1, 1} * (t.ball_speed + 16);
  if (cat.wind != Direction::none)
    most.y += scaled(t.gravity, t.fan_strength);
  if (cat.form == Form::flap)
    return {t.flap_carry_speed, std::max(most.y, t.flap_speed)};

  most.x += std::max({t.run_acceleration, t.overspeed_drag, t.ice_acceleration + gravity});
  most.x += suction();
  if (cat.zone == Zone::water)
    most = {most.x + t.water_drag, std::max(most.y, t.swim_stroke_speed)};
  if (before.hasBell)
    most.x = std::max(most.x, t.pounce_speed);
  const Fixed ride = std::max({magnitude(cat.ride.x), magnitude(cat.ride.y), fastestRide(after)});
  if (after.cat.jumpHeld || cat.jumpBuffer > 0)
    most = {std::max(most.x + ride, t.wall_jump_push),
            std::max({most.y, t.jump_speed, t.wall_jump_speed}) + ride};
  return most;
}

/// The furthest that a belt or a lift goes along one axis, in the tick that ends with `after`.
Fixed LawChecker::fastestRide(const World& after) const {
  Fixed fastest = beltSpeed();
  for (const Actor& actor : level_.actors()) {
    if (!actor.isLift())
      continue;
    const Vec moved = actor.boxAt(after, after.tick, tuning_).corner() -
                      actor.boxAt(after, after.tick - 1, tuning_).corner();
    fastest = std::max({fastest, magnitude(moved.x), magnitude(moved.y)});
  }
  return fastest;
}

/// The most that the Attic's boss adds to the cat's speed in a tick.
Fixed LawChecker::suction() const {
  const auto sucks = [](const Round& round) { return round.kind == BossKind::bigVacuum; };
  return std::ranges::any_of(level_.rounds(), sucks) ? kPixel / 4 : 0;
}

Fixed LawChecker::beltSpeed() const {
  return level_.has(kBeltLeft | kBeltRight) ? tuning_.belt_speed : 0;
}

bool LawChecker::movedTooFar(const World& before, const World& after) const {
  Vec most = topSpeed(before, after);
  if (liftNear(before))
    most = most + Vec{1, 1} * (fastestRide(after) + tuning_.corner_correction);
  most.x += before.cat.grounded ? beltSpeed() : 0;
  most.x += before.cat.wind != Direction::none ? tuning_.fan_side_speed : 0;
  const Vec moved = after.cat.position - before.cat.position;
  return magnitude(moved.x) > most.x + tuning_.corner_correction ||
         magnitude(moved.y) > most.y + most.x;
}

bool LawChecker::fellThroughPlank(const Cat& cat, Vec to) const {
  const Vec from = cat.position;
  const Fixed left = std::max(from.x, to.x);
  const Fixed right = std::min(from.x, to.x) + kCatSize;
  // Heights are counted in the direction of the fall.
  const int down = downOf(cat);
  const auto feet = [&](Vec position) { return down > 0 ? position.y + kCatSize : -position.y; };
  for (Fixed line = floorDivide(feet(from) + kTile - 1, kTile) * kTile;
       left < right && line < feet(to); line += kTile)
    if (plankAt({left, line * down}) || plankAt({right - 1, line * down}))
      return true;
  return false;
}

bool LawChecker::isLeftAlone(const World& world, Input input) const {
  const Cat& cat = world.cat;
  const Box under = cat.box().moved({0, downOf(cat)});
  bool onBelt = false;
  forEachCell(level_, under, [&](CellPos, const Cell& cell) {
    onBelt |= cell.tile == Tile::beltLeft || cell.tile == Tile::beltRight;
  });
  return cat.form == Form::walk && cat.grounded && !cat.keepsMomentum && cat.velocity == Vec{} &&
         cat.jumpBuffer == 0 && !cat.pounce.active() && cat.wind == Direction::none && !onBelt &&
         !liftNear(world) && suction() == 0 && input == Input{};
}

std::string_view LawChecker::judge(const World& before, const World& after, Input input,
                                   const Events& events) const {
  const Cat& cat = after.cat;
  // A cat that gives up its life holds no door open.
  if (insideTiles(input.retry && before.status == Status::playing ? before : after, cat.position) &&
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
  if (!cat.grounded && touches && cat.velocity.y * downOf(cat) > 0 &&
      !happened(events, EventKind::transform))
    return "law 4: on a floor, but not grounded";
  if (before.status != Status::playing)
    return "";
  if (happened(events, EventKind::squeeze))
    return liftNear(before) ? "" : "squeezed out with no lift near";

  if (movedTooFar(before, after))
    return "law 3: the box moved further than its speed explains";
  const bool turned = happened(events, EventKind::rubberBounce) || before.cat.form == Form::ball ||
                      before.cat.wind != Direction::none ||
                      (before.cat.grounded && beltSpeed() > 0) || liftNear(before);
  if (!turned && !happened(events, EventKind::dropThrough) &&
      fellThroughPlank(before.cat, cat.position))
    return "law 3: the box fell through a plank";

  if (isLeftAlone(before, input) && cat.position != before.cat.position &&
      downOf(cat) == downOf(before.cat) && onFloor(after, before.cat.position))
    return "law 4: a cat at rest moved";
  return "";
}

} // namespace pcat::test
