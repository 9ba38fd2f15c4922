// The laundry's large props.
#include "view/props/laundry/laundry_props.hpp"
#include "view/themes/washing.hpp"

namespace pcat::view::laundry {

void drawBasket(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 110, 80);
  const Colour cane = hazy(prop, rgb(0xe0a45e));
  const Colour gap = hazy(prop, rgb(0xb0763f));
  for (int item = 0; item < 5; ++item)
    canvas.ellipse({-34.0 + 17 * item, -60 - 7 * std::sin(item * kPi / 4)}, {15, 11},
                   hazy(prop, kDyes[item]), chance(item) - 0.5);
  for (const double side : {-1.0, 1.0})
    canvas.ring({49 * side, -47}, 6.5, 2.2, gap);
  canvas.polygon({{-48, -56}, {48, -56}, {39, 0}, {-39, 0}}, gap);
  for (int stake = -4; stake <= 4; ++stake)
    canvas.stroke({{10.6 * stake, -56}, {8.7 * stake, 0}}, 2.4, cane);
  canvas.setSmoothing(false);
  for (int course = 0; course < 9; ++course) // Each strand goes in front of every other stake.
    for (int stake = course % 2 - 4; stake <= 4; stake += 2)
      canvas.ellipse({(10.4 - 0.2 * course) * stake, -50 + 5.8 * course},
                     {std::abs(stake) == 4 ? 6.0 : 9.0, 3.4}, lighter(cane, 0.12));
  canvas.setSmoothing(true);
  canvas.line({-49, -56}, {49, -56}, 6, lighter(cane, 0.2));
  const Canvas::Local draped(canvas, {20, -60}, {1.3, 1.3}, 0.06);
  drawGarment(canvas, 0.5, hazy(prop, kDyes[1]), hazy(prop, kWhite));
}

void drawJumper(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 110, 80);
  const Colour wool = hazy(prop, rgb(0x4fae9b));
  const Colour rib = hazy(prop, rgb(0x378f82));
  const Colour hanger = hazy(prop, rgb(0x9a6238));
  canvas.arc({0, -75}, 4, kPi, 2.5 * kPi, 1.4, hanger);
  canvas.stroke({{-24, -60}, {0, -70}, {24, -60}}, 3, hanger);
  for (const double side : {-1.0, 1.0}) {
    const Point cuff{(46 + wave(prop.scene.clock, 5, side / 5)) * side, -16};
    canvas.curve({18 * side, -58}, {40 * side, -52}, cuff, 17, 12, wool);
    canvas.stroke({cuff, cuff + Point{side, 7}}, 10, rib);
  }
  canvas.polygon({{-10, -67}, {10, -67}, {26, -60}, {27, -7}, {-27, -7}, {-26, -60}}, wool);
  canvas.rect({-25.5, -7, 51, 7}, rib);
  canvas.curve({-11, -67}, {0, -54}, {11, -67}, 4, 4, rib);
  for (int diamond = -3; diamond <= 3; ++diamond) {
    const double x = 7.4 * diamond;
    canvas.polygon({{x, -50}, {x + 3.7, -44}, {x, -38}, {x - 3.7, -44}},
                   hazy(prop, diamond % 2 == 0 ? kCream : kDyes[0]));
  }
  for (const Point hole : {Point{-12, -24}, {15, -17}, {9, -31}, {-38, -40}, {42, -29}})
    for (int bite = 0; bite < 3; ++bite)
      canvas.circle(hole + toward(bite * 2.1 + hole.x) * 2, 2.6, hazy(prop, rgb(0x2c5560)));
  canvas.curve({20, 0}, {30, 9}, {40, 2}, 0.7, 0.7, rib);
}

/// Its spout ends three sixteenths of the way across its box, and five fourteenths of the way down.
void drawTap(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 80, 70);
  const Colour brass = hazy(prop, rgb(0xe6a935));
  const Colour shine = hazy(prop, rgb(0xffe9a0));
  const Colour shade = hazy(prop, rgb(0xb97b26));
  canvas.rect({12, -42, 14, 42}, brass);
  canvas.arc({-3, -42}, 22, kPi, kTurn, 14, brass);
  canvas.arc({-3, -42}, 25.5, kPi + 0.3, kTurn - 0.9, 2.2, shine);
  canvas.roundedRect({-34, -47, 18, 6}, 2, shade);
  canvas.rect({14.5, -36, 2.2, 30}, shine);
  canvas.roundedRect({6, -6, 26, 8}, 3, shade);
  canvas.roundedRect({9, -30, 20, 14}, 5, shade);
  for (const double angle : {0.6, 0.6 + kPi / 2})
    canvas.line(Point{19, -23} + toward(angle) * 13, Point{19, -23} - toward(angle) * 13, 5, shine);
  canvas.circle({19, -23}, 5, hazy(prop, kWhite));
  canvas.circle({19, -23}, 2.6, hazy(prop, kDyes[1]));
}

void drawMangle(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 100, 80);
  const Colour iron = hazy(prop, rgb(0x3f8f86));
  const Colour beech = hazy(prop, rgb(0xe8b877));
  const double turn = prop.scene.clock * 0.7;
  for (const double top : {-60.0, -45.0}) {
    canvas.roundedRect({-38, top, 58, 14}, 3, beech);
    canvas.rect({-36, top + 1 + 11 * cycle(top < -50 ? turn / 2 : -turn / 2), 54, 0.9},
                darker(beech, 0.12));
  }
  canvas.polygon({{-26, -46}, {8, -46}, {10, -14}, {-25, -11}}, hazy(prop, kWhite));
  canvas.stroke({{-25, -18}, {10, -21}}, 2.4, hazy(prop, kDyes[0]));
  for (const double side : {-1.0, 1.0}) {
    const double x = -9 + 31 * side;
    canvas.line({x, -64}, {x, -26}, 6, iron);
    canvas.curve({x, -28}, {x - 5 * side, -12}, {x + 6 * side, 1}, 6, 4, iron);
  }
  canvas.curve({-40, -64}, {-9, -78}, {22, -64}, 5, 5, iron);
  canvas.line({-9, -79}, {-9, -62}, 2.4, iron);
  canvas.line({-16, -78}, {-2, -78}, 2.6, iron);
  const Point hub{30, -42};
  const Colour wheel = hazy(prop, rgb(0xd9534f));
  canvas.ring(hub, 18, 3.4, wheel);
  for (int spoke = 0; spoke < 5; ++spoke) {
    const double angle = turn + spoke * kTurn / 5;
    canvas.curve(hub, hub + toward(angle + 0.6) * 10, hub + toward(angle) * 17, 2.6, 1.8, wheel);
  }
  canvas.circle(hub, 3.6, iron);
  canvas.circle(hub + toward(turn) * 18, 3.2, beech);
}

void drawOddSocks(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 90, 70);
  canvas.curve({-54, -72}, {0, -58}, {54, -72}, 0.8, 0.8, hazy(prop, kInk));
  for (const bool striped : {true, false}) {
    const double length = striped ? 48 : 34;
    const Canvas::Local hung(canvas, {striped ? -24.0 : 14.0, -65}, {1, 1},
                             0.04 * wave(prop.scene.clock, 4, length / 9));
    const Colour wool = hazy(prop, kDyes[striped ? 0 : 3]);
    const Colour trim = hazy(prop, kDyes[striped ? 4 : 2]);
    canvas.rect({-9, 0, 18, length}, wool);
    canvas.line({0, length}, {17, length + 7}, 18, wool);
    canvas.circle({17, length + 7}, 9, trim);
    canvas.circle({-2.6, length + 2.4}, 5.6, trim);
    canvas.rect({-9.6, 0, 19.2, 6}, trim);
    for (int mark = 0; 11 + mark * 7 < length - 4; ++mark) {
      if (striped)
        canvas.rect({-9, 11.0 + mark * 7, 18, 3}, hazy(prop, kWhite));
      else
        canvas.circle({mark % 2 == 0 ? -3.5 : 3.5, 12.0 + mark * 7}, 2.6, hazy(prop, kWhite));
    }
    canvas.roundedRect({-1.6, -6, 3.2, 13}, 1.2, hazy(prop, rgb(0xc98d4b)));
  }
}

/// The back of a drum, seen from inside, with its holes and paddles going round.
void drawDryerDrum(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 100, 100);
  const Canvas::Local turning(canvas, {0, -50}, {1, 1}, prop.scene.clock * 0.25);
  const Colour steel = hazy(prop, rgb(0xe9c9b4));
  const Colour shade = hazy(prop, rgb(0xc99a8c));
  canvas.setSmoothing(false);
  canvas.circle({}, 54, steel);
  for (int hole = 0; hole < 24; ++hole)
    for (const double radius : {24.0, 32.0, 40.0}) {
      const Point at = toward(hole * kTurn / 24 + radius) * radius;
      canvas.rect({at.x - 0.8, at.y - 0.8, 1.6, 1.6}, shade);
    }
  canvas.setSmoothing(true);
  for (int paddle = 0; paddle < 3; ++paddle)
    canvas.line({}, toward(paddle * kTurn / 3) * 50, 5, shade);
  canvas.circle({}, 14, shade);
  canvas.circle({}, 9, hazy(prop, rgb(0xffb070)));
}

void drawSoapDish(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 90, 60);
  const Colour china = hazy(prop, rgb(0xdde8f8));
  const Colour soap = hazy(prop, rgb(0xff9ec0));
  canvas.polygon({{-6, -16}, {6, -16}, {16, 0}, {-16, 0}}, darker(china, 0.1));
  {
    const Canvas::Local tipped(canvas, {0, -35}, {1, 1}, -0.1);
    canvas.roundedRect({-31, -14, 62, 28}, 11, soap);
    canvas.roundedFrame({-22, -8, 44, 16}, 7, 1.4, lighter(soap, 0.25));
    canvas.ellipse({0, 2}, {4.4, 3.2}, lighter(soap, 0.25)); // It is stamped with a paw.
    for (const double x : {-4.6, 0.0, 4.6})
      canvas.circle({x, -4 + std::abs(x) / 4}, 1.7, lighter(soap, 0.25));
  }
  canvas.polygon({{-44, -25}, {44, -25}, {30, -13}, {-30, -13}}, china);
  canvas.line({-44, -25}, {44, -25}, 3, lighter(china, 0.2));
  for (int bubble = 0; bubble < 6; ++bubble) {
    const double rise = cycle(prop.scene.clock / 7 + chance(bubble));
    drawSoapBubble(canvas, {-30.0 + 12 * bubble, -44 - 22 * rise}, 2.5 + 3 * chance(bubble, 1),
                   0.6 * std::sin(rise * kPi));
  }
}

void drawEggTimer(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 70, 90);
  const Colour wood = hazy(prop, rgb(0xc98d4b));
  const Colour glass = hazy(prop, rgb(0xbfe3f5));
  const Colour sand = hazy(prop, kGold);
  for (const double end : {-1.0, 1.0}) {
    canvas.polygon({{-2, -45},
                    {2, -45},
                    {21, -45 + 20 * end},
                    {22, -45 + 31 * end},
                    {16, -45 + 39 * end},
                    {-16, -45 + 39 * end},
                    {-22, -45 + 31 * end},
                    {-21, -45 + 20 * end}},
                   glass);
    canvas.line({28 * end, -86}, {28 * end, -4}, 3.4, wood);
    canvas.roundedRect({-34, -48.5 + 41.5 * end, 68, 7}, 3, wood);
  }
  canvas.polygon({{0, -45}, {-16, -62}, {16, -62}}, sand);
  canvas.polygon({{0, -23}, {19, -11}, {15, -7}, {-15, -7}, {-19, -11}}, sand);
  for (int grain = 0; grain < 6; ++grain)
    canvas.rect({-0.5, -45 + 22 * cycle(prop.scene.clock + grain / 6.0), 1, 2}, sand);
  canvas.curve({-15, -78}, {-19, -70}, {-14, -64}, 1.6, 1.6, lighter(glass, 0.35));
}

void drawPincushion(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto units = unitsOf(prop, 90, 80);
  const Point centre{0, -27};
  for (int pin = 0; pin < 7; ++pin) {
    const Point head = centre + toward(-2.6 + 0.35 * pin) * (42 + 8 * chance(pin));
    canvas.stroke({centre, head}, 1, hazy(prop, kSteel));
    canvas.circle(head, 3, hazy(prop, kDyes[pin % kDyes.size()]));
  }
  const Colour felt = hazy(prop, rgb(0xf0565e));
  for (const double radius : {36.0, 25.0, 10.0}) {
    canvas.ellipse(centre, {radius + 0.8, 27}, darker(felt, 0.15));
    canvas.ellipse(centre, {radius, 26.6}, felt);
  }
  for (int leaf = 0; leaf < 5; ++leaf) {
    const Point stalk{0, -53};
    const Point tip = stalk + Point{8.5 * (leaf - 2), 13.0 - 3 * std::abs(leaf - 2)};
    canvas.polygon({stalk + Point{-5, 0}, stalk + Point{5, 0}, tip}, hazy(prop, rgb(0x4cb97b)));
  }
}

} // namespace pcat::view::laundry
