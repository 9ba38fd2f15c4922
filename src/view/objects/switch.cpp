// A switch and its doors. They share a colour, and a number that is shown as on a die.
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"
#include "view/objects/parts.hpp"
#include "view/scene/collision_shapes.hpp"

namespace pcat::view {
namespace {

constexpr std::array kDoorColours{rgb(0xff9433), rgb(0x2fd0c4), rgb(0xf573c8), rgb(0xb5dc3c),
                                  rgb(0x8c93ff)};

/// How one set of doors, and its switches, look at this moment.
struct Doors {
  Colour colour;
  int pips;
  bool open;
  double timeLeft; ///< A share from 1 to 0. It stays at 1 if they are open for good.
  bool blinking;   ///< On and off during their last second.
  double sincePress;
  double sinceShut;
};

Doors doorsAt(const Scene& scene, CellPos place) {
  const int state = scene.level.itemAt(place);
  const Door& door = scene.moment.now.state<Door>(state);
  const int number = scene.stateNumbers[state];
  const double ticksLeft = 1.0 * door.openUntil - scene.moment.now.tick;
  const bool open = door.isOpenAt(scene.moment.now.tick);
  // There are five colours and six faces, so thirty sets all differ.
  return {.colour = kDoorColours[number % kDoorColours.size()],
          .pips = 1 + number % 6,
          .open = open,
          .timeLeft = door.duration > 0 ? std::clamp(ticksLeft / door.duration, 0.0, 1.0) : 1,
          .blinking = open && ticksLeft < kTicksPerSecond && cycle(scene.clock * 3) > 0.5,
          .sincePress = scene.recent.since(EventKind::switchPress, state),
          .sinceShut = scene.recent.since(EventKind::doorShut, state)};
}

void drawPips(Canvas& canvas, int pips, Colour colour) {
  if (pips % 2 == 1)
    canvas.circle({}, pips == 1 ? 1.7 : 0.95, colour);
  constexpr std::array<Point, 3> kPairs{{{1.9, -1.9}, {1.9, 1.9}, {1.9, 0}}};
  for (int pair = 0; pair < pips / 2; ++pair)
    for (const double side : {-1.0, 1.0})
      canvas.circle(kPairs[pair] * side, pips == 2 ? 1.2 : 0.9, colour);
}

/// A stopwatch for a timed switch, and a square plate for the other kind.
void drawCasing(Canvas& canvas, bool timed, Colour colour) {
  if (!timed)
    return canvas.roundedRect({-7, -7, 14, 14}, 3.4, colour);
  canvas.roundedRect({-2.2, -9.6, 4.4, 2}, 0.8, colour);
  canvas.rect({-1, -8, 2, 2}, colour);
  canvas.line({4.6, -4.6}, {6.2, -6.2}, 2, colour);
  canvas.circle({}, 7.2, colour);
}

void drawSwitch(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Doors doors = doorsAt(scene, place);
  const Colour casing = darker(doors.colour, 0.78);
  const bool timed = switchTime(scene.level, place).has_value();
  const Canvas::Local local(canvas, {8, 8}, 1 - 0.3 * ringing(doors.sincePress));
  if (!doors.open)
    canvas.glow({}, 15, faded(lighter(doors.colour, 0.6), 0.6 + 0.2 * wave(scene.clock, 1.4)));
  if (scene.options.highContrast) {
    const Canvas::Local larger(canvas, {}, 1.14);
    drawCasing(canvas, timed, kWhite);
  }
  drawCasing(canvas, timed, casing);
  const Colour dial = doors.blinking ? kCoral : kCream;
  if (doors.timeLeft > 0.01 || !doors.open)
    canvas.arc({}, 5.7, -kPi / 2, -kPi / 2 + kTurn * (doors.open ? doors.timeLeft : 1), 1.3,
               doors.open || timed ? dial : darker(doors.colour, 0.4));

  // The button stands proud until it is pressed, and is dark while it is down.
  const Canvas::Local button(canvas, {0, doors.open ? 0 : -0.5});
  canvas.circle({}, 4.7, darker(doors.colour, doors.open ? 0.55 : 0));
  drawPips(canvas, doors.pips, doors.open ? doors.colour : darker(doors.colour, 0.75));
}

bool isDoor(const Level& level, CellPos place) { return level.tile(place) == Tile::door; }

/// A door shows its number in its first cell and in its last.
bool hasBadge(const Level& level, CellPos place) {
  const auto goesOn = [&](int way) {
    return isDoor(level, place + CellPos{way, 0}) || isDoor(level, place + CellPos{0, way});
  };
  return !goesOn(-1) || !goesOn(1);
}

/// A line along each side of the cell where the door ends.
void drawDoorFrame(const Scene& scene, CellPos place, double width, Colour colour) {
  for (const int side : {-1, 1}) {
    const double at = side < 0 ? 0 : 16 - width;
    if (!isDoor(scene.level, place + CellPos{side, 0}))
      scene.canvas.rect({at, 0, width, 16}, colour);
    if (!isDoor(scene.level, place + CellPos{0, side}))
      scene.canvas.rect({0, at, 16, width}, colour);
  }
}

/// Only a faint outline is left. The slats grow back as the time runs out.
void drawOpenDoor(const Scene& scene, CellPos place, const Doors& doors) {
  Canvas& canvas = scene.canvas;
  const double opening = 1 - ramp(doors.sincePress, 0, 0.25);
  const double slat = 4 * std::max(opening, 0.8 * (1 - doors.timeLeft));
  const Colour colour = doors.blinking ? kWhite : doors.colour;
  for (int i = 0; i < 4; ++i)
    canvas.rect({0, 4.0 * i, 16, slat}, faded(colour, 0.4 + 0.5 * opening));
  drawDoorFrame(scene, place, 0.8, faded(colour, 0.65));
  const Canvas::Local badge(canvas, {8, 8});
  if (hasBadge(scene.level, place))
    drawPips(canvas, doors.pips, faded(colour, 0.65));
}

void drawDoor(const Scene& scene, CellPos place) {
  Canvas& canvas = scene.canvas;
  const Doors doors = doorsAt(scene, place);
  if (doors.open)
    return drawOpenDoor(scene, place, doors);
  const Colour paint = lighter(doors.colour, 0.7 * (1 - ramp(doors.sinceShut, 0, 0.25)));
  for (int slat = 0; slat < 4; ++slat)
    canvas.gradient({0, 4.0 * slat, 16, 4}, lighter(paint, 0.12), darker(paint, 0.36));
  const Colour casing = darker(doors.colour, 0.78);
  drawDoorFrame(scene, place, 1.4, scene.options.highContrast ? kWhite : casing);
  if (!hasBadge(scene.level, place))
    return;
  const Canvas::Local badge(canvas, {8, 8});
  canvas.circle({}, 5.5, casing);
  canvas.circle({}, 4.6, doors.colour);
  drawPips(canvas, doors.pips, darker(doors.colour, 0.75));
}

} // namespace

const ObjectArt kSwitchArt = TileArt{drawSwitch, drawHelpfulBox};
const ObjectArt kDoorArt = TileArt{drawDoor, drawSolidShape};

void showSwitchPressed(Effect& effect) {
  effect.add(ring(kCream, 17));
  effect.add(sparks(kCream, 5, 100));
}

} // namespace pcat::view
