// The clock tower and its works.
#include "view/props/rooftops/parts.hpp"
#include "view/props/rooftops/rooftops_props.hpp"

namespace pcat::view::rooftops {
namespace {

constexpr Colour kHandPaint = rgb(0x74568f);

/// The hours in Roman numerals, from twelve.
constexpr std::array<std::string_view, 12> kNumerals{"XII", "I",   "II",   "III", "IV", "V",
                                                     "VI",  "VII", "VIII", "IX",  "X",  "XI"};

void drawNumeral(Canvas& canvas, std::string_view numeral) {
  const auto widthOf = [](char letter) { return letter == 'I' ? 3.0 : 6.6; };
  double x = 0;
  for (const char letter : numeral)
    x -= widthOf(letter) / 2;
  for (const char letter : numeral) {
    const double middle = x + widthOf(letter) / 2;
    const double top = letter == 'I' ? 0 : 2.3;
    const double foot = letter == 'X' ? 2.3 : 0;
    canvas.stroke({{middle - top, -6}, {middle + foot, 6}}, 1.7, kSlate);
    if (letter != 'I')
      canvas.stroke({{middle + top, -6}, {middle - foot, 6}}, 1, kSlate);
    x += widthOf(letter);
  }
}

void drawHand(Canvas& canvas, Point hub, Point tip) {
  const Point way = tip - hub;
  const double reach = length(way);
  const Canvas::Local local(canvas, hub, {1, 1}, std::atan2(way.y, way.x));
  canvas.polygon({{-24, -5}, {reach - 24, -2}, {reach - 24, 2}, {-24, 5}}, kHandPaint);
  canvas.ring({reach - 29, 0}, 6, 3, kHandPaint);
  canvas.polygon({{reach - 24, 0}, {reach - 16, -8}, {reach + 4, 0}, {reach - 16, 8}}, kHandPaint);
}

} // namespace

/// Each lift in its box is carried by a hand.
void drawClockFace(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point hub = Orbit(prop).hub;
  {
    const Canvas::Local local(canvas, hub, prop.width / 200);
    canvas.ring({}, 96, 8, kBrass);
    canvas.ring({}, 92, 2.5, darker(kBrass, 0.2));
    const auto lit = prop.scene.lit();
    canvas.circle({}, 91, rgb(0xfbe9c8));
    for (const double radius : {86.0, 64.0})
      canvas.ring({}, radius, 0.8, kSlate);
    for (int hour = 0; hour < 12; ++hour) {
      const Canvas::Local turned(canvas, {}, {1, 1}, hour * kTurn / 12);
      canvas.polygon({{0, -12}, {6, -42}, {0, -60}, {-6, -42}}, rgb(0xf5d9b4));
      const Canvas::Local place(canvas, {0, -75}, 1.15);
      drawNumeral(canvas, kNumerals[hour]);
    }
  }
  for (const Point lift : liftsIn(prop))
    drawHand(canvas, hub, lift);
  canvas.circle(hub, 9, kHandPaint);
}

/// It turns with the first lift in its box, or else slowly by itself.
void drawCog(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Orbit orbit(prop);
  const Point hub = orbit.hub;
  const double radius = orbit.radius + 4;
  const std::vector<Point> lifts = liftsIn(prop);
  const auto onRim = std::ranges::find_if(lifts, [&](Point lift) { return orbit.holds(lift); });
  const double angle = onRim != lifts.end() ? std::atan2(onRim->y - hub.y, onRim->x - hub.x)
                                            : prop.scene.clock * 20 / radius;
  const Colour brass = rgb(0xa8857c);
  const Canvas::Local local(canvas, hub, {1, 1}, angle);
  const int teeth = 12 * std::max(static_cast<int>(radius / 26), 1);
  for (int tooth = 0; tooth < teeth; ++tooth) {
    const Point way = toward(tooth * kTurn / teeth);
    canvas.stroke({way * (radius - 2), way * (radius + 6)}, radius * 3 / teeth, brass);
    if (tooth % (teeth / 12) == 0 && teeth > 12)
      canvas.stroke({{}, way * radius}, 2.4, brass);
    else if (teeth == 12 && tooth % 2 == 0)
      canvas.stroke({{}, way * radius}, 4, brass);
  }
  canvas.ring({}, radius - 4, 9, brass);
  canvas.circle({}, radius * 0.24, brass);
}

/// Swings each lift in its box from the middle of that box's top.
void drawPendulum(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Point pivot{prop.width / 2, 0};
  for (const Point lift : liftsIn(prop)) {
    canvas.stroke({pivot, lift}, 4, darker(kBrass, 0.12));
    canvas.circle(lift + Point{0, 6}, 22, darker(kBrass, 0.12));
    canvas.circle(lift + Point{0, 6}, 16, kBrass);
  }
  canvas.circle(pivot, 8, kIron);
}

/// The low sun comes in by it, and slants down to the left.
void drawTowerWindow(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Rect glass{5, 5, prop.width - 10, prop.height - 10};
  const Point slant{-30, 30};
  const Point top{glass.left, prop.height * 0.2};
  const Point sill{prop.width - 5, prop.height - 5};
  canvas.quad(top, sill, sill + slant, top + slant, faded(kLamp, 0.3), faded(kLamp, 0));
  drawRoundArch(canvas, {0, 0, prop.width, prop.height}, kIron);
  drawRoundArch(canvas, glass, rgb(0xf2b79c));
  canvas.rect({prop.width / 2 - 1, 4, 2, glass.height + 2}, kIron);
  for (int bar = 1; bar * 24 < glass.height; ++bar)
    canvas.rect({4, bar * 24.0, glass.width + 2, 1.4}, kIron);
}

/// A copper roof on pillars, with the bell under it.
void drawBelfry(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double eaves = prop.height * 0.45;
  const double middle = prop.width / 2;
  for (const double share : {0.0, 0.22, 0.78, 1.0}) {
    const double x = share * (prop.width - 14);
    canvas.rect({x, eaves, 14, prop.height - eaves}, kMasonry);
    canvas.polygon({{x - 16, eaves}, {x + 30, eaves}, {x + 7, eaves + 36}}, kMasonry);
  }
  canvas.polygon({{middle, 0}, {prop.width + 28, eaves + 2}, {-28, eaves + 2}}, kVerdigris);
  for (int rib = -3; rib <= 3; ++rib)
    canvas.stroke({{middle, 2}, {middle + rib * middle / 3.5, eaves}}, 1, darker(kVerdigris, 0.1));
  const Canvas::Local local(canvas, {middle, eaves + 4}, Point{1, 1} * (prop.height / 240),
                            0.16 * wave(prop.scene.clock, 3));
  canvas.rect({-5, -4, 10, 18}, kIron);
  canvas.circle({10 * wave(prop.scene.clock, 3, 0.15), 84}, 7, kIron);
  drawRoundArch(canvas, {-25, 10, 50, 52}, kBrass);
  canvas.polygon({{-25, 44}, {25, 44}, {29, 64}, {40, 78}, {-40, 78}, {-29, 64}}, kBrass);
  canvas.line({-39, 78}, {39, 78}, 6, darker(kBrass, 0.14));
  canvas.rect({-25, 40, 50, 2.4}, darker(kBrass, 0.14));
  canvas.curve({10, 20}, {19, 26}, {19, 60}, 4, 2, lighter(kBrass, 0.4));
}

} // namespace pcat::view::rooftops
