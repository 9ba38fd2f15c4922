// Winter sports, and the fair on the ice.
#include "view/canvas/symbols.hpp"
#include "view/props/pond/pond_props.hpp"

namespace pcat::view::pond {
namespace {

constexpr std::array kFestive{rgb(0xf2707a), rgb(0xffd469), rgb(0x6fe0b8), rgb(0xb9a2ff)};

Colour festive(int number) { return kFestive[static_cast<std::size_t>(number) % kFestive.size()]; }

/// Calls `hang(number, at)` along a cord that sags between the prop's top corners, which have
/// poles.
template <typename Hang>
void drawCord(const PropScene& prop, Hang hang) {
  const auto at = [&](double x) {
    const double share = std::min(x / prop.width, 1.0);
    return Point{share * prop.width, 2 + 88 * share * (1 - share)};
  };
  for (const double x : {0.0, prop.width})
    prop.canvas.rect({x - 1, 0, 2, prop.height}, kTimber);
  alongVisible(prop, 12, [&](int i, double x) {
    prop.canvas.stroke({at(x), at(x + 12)}, 0.7, kTimber);
    if (i > 0)
      hang(i, at(x));
  });
}

/// It stands on `feet`, is 26 px tall, and turns its face to the cat.
void drawSpectator(const PropScene& prop, Point feet, int number) {
  Canvas& canvas = prop.canvas;
  const Scene& scene = prop.scene;
  const double away =
      scene.projection.toScreen(scene.moment.cat().centre()).x - canvas.toScreen(feet).x;
  const double look = std::clamp(away / scene.projection.tile() / 3, -1.0, 1.0);
  const double cheer = scene.moment.cat().grounded ? 0.6 : 2.5;
  const Canvas::Local local(
      canvas, feet - Point{0, cheer * std::abs(wave(scene.clock, 0.7, chance(number)))});
  canvas.circle({0, -6}, 7.5, kSnow);
  canvas.circle({0, -17}, 5.2, kSnow);
  canvas.rect({-4.8, -13.4, 9.6, 2.2}, misty(festive(number)));
  canvas.triangle({-4.6, -20}, {0, -27}, {4.6, -20}, misty(festive(number + 1)));
  canvas.triangle({look, -17.2}, {look * 8, -16}, {look, -15.2}, rgb(0xf09a54));
  for (const double eye : {-2.2, 1.2})
    canvas.rect({eye + 1.5 * look, -19, 1.1, 1.3}, kInk);
}

} // namespace

void drawTrestle(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const Colour wood = mix(kTimber, rgb(0x6f93c9), 0.25);
  const double right = prop.width - 6;
  canvas.setSmoothing(false);
  for (int storey = 0; storey * 48 + 32 < prop.height; ++storey) {
    const double foot = prop.height - storey * 48;
    const double top = std::max(foot - 48, 0.0);
    canvas.stroke({{6, foot}, {right, top}}, 1.6, wood);
    canvas.stroke({{right, foot}, {6, top}}, 1.6, wood);
  }
  canvas.setSmoothing(true);
  for (const double x : {6.0, right})
    canvas.rect({x - 2, -4, 4, prop.height + 4}, wood);
}

void drawBunting(const PropScene& prop) {
  drawCord(prop, [&](int i, Point at) {
    const Point tip = at + Point{1.5 * wave(prop.scene.clock, 1.3, i * 0.2), 9};
    prop.canvas.polygon({at - Point{4, 0}, at + Point{4, 0}, tip}, mix(festive(i), kSnow, 0.2));
  });
}

void drawFairgroundLights(const PropScene& prop) {
  drawCord(prop, [&](int i, Point at) {
    const auto lit = prop.scene.lit();
    prop.canvas.glow(at, 7, faded(festive(i), 0.35 + 0.2 * wave(prop.scene.clock, 2, i * 0.25)));
    prop.canvas.rect({at.x - 1, at.y, 2, 2.6}, lighter(festive(i), 0.4));
  });
}

void drawGrandstand(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  canvas.rect({2, 16, prop.width - 4, prop.height - 16}, darker(kTimber, 0.1));
  for (const int row : {1, 0}) {
    const double bench = prop.height - 12 - 24 * row;
    alongVisible(prop, 24, [&](int i, double x) {
      if (x + 24 + 12 * row <= prop.width)
        drawSpectator(prop, {x + 12 + 12 * row, bench + 2}, i * 3 + row);
    });
    canvas.rect({2, bench, prop.width - 4, 12}, kTimber);
  }
  alongVisible(prop, 16, [&](int i, double x) {
    const Colour cloth = i % 2 == 0 ? kPaint : kSnow;
    const auto ridge = [&](double eave) { return Point{mix(eave, prop.width / 2, 0.3), -6}; };
    canvas.quad(ridge(x), ridge(x + 16), {x + 16, 18}, {x, 18}, cloth);
    canvas.ellipse({x + 8, 18}, {8, 5}, cloth);
  });
}

/// Three snowmen at a table. They hold up a paw each while the cat is in the air.
void drawJudges(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {96, 64});
  const double raised = prop.scene.moment.cat().grounded ? 0 : 7;
  for (int judge = 0; judge < 3; ++judge) {
    const double x = 30.0 * judge - 34;
    canvas.rect({x + 9, -40 - raised, 1.4, 26 + raised}, kTimber);
    canvas.rect({x + 2, -53 - raised, 16, 14}, kSnow);
    drawPaw(canvas, {x + 10, -46 - raised}, 10, kPaint);
    drawSpectator(prop, {x, -10}, judge);
  }
  canvas.polygon({{-44, -13}, {44, -13}, {47, 1}, {-47, 1}}, kPaint);
}

void drawSledge(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {96, 64});
  const Colour brass = misty(kGold);
  canvas.line({-44, -1.5}, {30, -1.5}, 3, brass);
  canvas.arc({30, -14}, 12.5, -2.2, kPi / 2, 3, brass);
  for (const double x : {-28.0, 16.0})
    canvas.line({x - 4, -2}, {x, -14}, 2.5, brass);
  drawSpectator(prop, {-18, -26}, prop.seed);
  drawSpectator(prop, {2, -22}, prop.seed + 1);
  canvas.polygon({{-46, -46}, {-34, -44}, {-26, -26}, {-24, -12}, {-38, -12}}, kPaint);
  canvas.polygon({{-32, -27}, {14, -24}, {30, -32}, {22, -12}, {-32, -12}}, kPaint);
  canvas.curve({-36, -32}, {-26, -12}, {20, -19}, 1.4, 1.4, brass);
}

void drawHelterSkelter(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {192, 352});
  const auto half = [](double y) { return 92 + y * 0.13; };
  for (int band = 0; band < 9; ++band) {
    const auto side = [&](int edge, double way) {
      const double y = std::clamp(-40.0 * edge + 30 + 18 * way, -296.0, 0.0);
      return Point{way * half(y), y};
    };
    canvas.quad(side(band, -1), side(band, 1), side(band + 1, 1), side(band + 1, -1),
                mix(band % 2 == 0 ? kPaint : kSnow, rgb(0x6f93c9), 0.45));
  }
  canvas.polygon({{-68, -292}, {0, -344}, {68, -292}}, kPaint);
  canvas.polygon({{-26, -324}, {0, -345}, {26, -324}, {0, -318}}, kSnow);
  canvas.rect({-0.8, -366, 1.6, 22}, kTimber);
  canvas.polygon({{0, -366}, {20, -361 + 2 * wave(prop.scene.clock, 1)}, {0, -356}}, misty(kGold));
}

/// A road sign for a sharp bend. Its arrows light up in turn.
void drawChevrons(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {48, 32});
  for (const double x : {-14.0, 12.0})
    canvas.rect({x, -16, 2, 17}, kTimber);
  canvas.roundedRect({-20, -31, 40, 16}, 3, misty(kInk));
  const auto lit = prop.scene.lit();
  for (int arrow = 0; arrow < 3; ++arrow) {
    const double x = 11.0 * arrow - 13;
    canvas.stroke({{x, -28}, {x + 5, -23}, {x, -18}}, 3,
                  mix(misty(kGold), kLamp, wave(prop.scene.clock, 1, -arrow / 4.0)));
  }
}

/// The key of a clockwork toy, on a cog. Both turn as the cat goes to and fro.
void drawWindingKey(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {80, 80});
  const double turn = toPixels(prop.scene.moment.cat().centre().x) / 40;
  const Colour brass = misty(rgb(0xe8b04a));
  {
    const Canvas::Local cog(canvas, {0, 0}, {1, 1}, turn / 2);
    canvas.ring({}, 19, 7, darker(brass, 0.2));
    for (int tooth = 0; tooth < 10; ++tooth) {
      const Point way = toward(kTurn * tooth / 10);
      canvas.stroke({way * (tooth % 2 == 0 ? 0 : 20), way * 28}, 6, darker(brass, 0.2));
    }
  }
  canvas.rect({-3, -58, 6, 58}, brass);
  canvas.roundedRect({-6, -42, 12, 5}, 2, brass);
  const double seen = std::max(std::abs(std::cos(turn)), 0.12);
  const Canvas::Local bow(canvas, {0, -62}, {seen, 1});
  for (const double x : {-17.0, 17.0})
    canvas.ring({x, -2}, 11.5, 9, brass);
  canvas.circle({}, 7, lighter(brass, 0.2));
}

void drawBigWheel(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {256, 272});
  const Point hub{0, -150};
  const Colour steel = misty(kSteel);
  canvas.stroke({{-60, 0}, hub, {60, 0}}, 6, kTimber);
  canvas.ring(hub, 112, 2.4, steel);
  canvas.ring(hub, 70, 1.2, steel);
  for (int spoke = 0; spoke < 12; ++spoke) {
    const Point way = toward(kTurn * (spoke / 12.0 + prop.scene.clock / 50));
    const Point rim = hub + way * 112;
    canvas.stroke({hub, rim}, 1.3, steel);
    canvas.polygon(
        {rim, rim + Point{9, 7}, rim + Point{7, 19}, rim + Point{-7, 19}, rim + Point{-9, 7}},
        misty(festive(spoke)));
    const auto lit = prop.scene.lit();
    canvas.rect({rim.x - 5, rim.y + 7, 10, 5}, faded(kLamp, 0.7));
    for (int bulb = 1; bulb < 5; ++bulb) {
      const Point at = hub + way * (22.0 * bulb);
      canvas.rect({at.x - 1.2, at.y - 1.2, 2.4, 2.4},
                  faded(festive(bulb), 0.6 + 0.35 * wave(prop.scene.clock, 2, -bulb / 5.0)));
    }
  }
  const auto lit = prop.scene.lit();
  drawLampGlow(prop, hub, 34);
  drawStar(canvas, hub, 22, faded(kLamp, 0.8), 8);
}

/// Test your strength: its lamps light up as far as the cat has climbed.
void drawHighStriker(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double middle = prop.width / 2;
  canvas.polygon({{middle - 20, 30},
                  {middle + 20, 30},
                  {middle + 30, prop.height},
                  {middle - 30, prop.height}},
                 darker(kTimber, 0.3));
  const double cat = prop.scene.projection.toScreen(prop.scene.moment.cat().centre()).y;
  const auto lit = prop.scene.lit();
  for (int lamp = 0; 44 + lamp * 20 < prop.height; ++lamp) {
    const Point at{middle, 44.0 + lamp * 20};
    const bool on = canvas.toScreen(at).y > cat;
    canvas.stroke({at + Point{-12, 6}, at, at + Point{12, 6}}, 3.5,
                  faded(festive(lamp), on ? 0.7 : 0.15));
  }
  drawLampGlow(prop, {middle, 16}, 44);
  drawStar(canvas, {middle, 16}, 40, faded(kLamp, 0.7));
}

/// The painted board of a pinball table, under a pair of cat's ears. Its lamps chase each other.
void drawPinballTable(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {528, 368});
  const Colour board = rgb(0x5a3f96);
  for (const double side : {-1.0, 1.0}) {
    canvas.triangle({250 * side, -312}, {200 * side, -368}, {120 * side, -312}, board);
    canvas.triangle({226 * side, -312}, {198 * side, -348}, {152 * side, -312}, kPaint);
  }
  canvas.gradient({-264, -312, 528, 312}, board, darker(board, 0.35));
  const Point hub{40, -176};
  for (int ray = 0; ray < 12; ++ray)
    canvas.triangle(hub, hub + toward(kTurn * ray / 12) * 126,
                    hub + toward(kTurn * (ray + 0.5) / 12) * 126, lighter(board, 0.1));
  canvas.ring(hub, 126, 3, lighter(board, 0.2));
  const auto lit = prop.scene.lit();
  const auto chase = [&](int lamp) { return 0.4 + 0.3 * wave(prop.scene.clock, 1.2, -lamp / 6.0); };
  for (int lamp = 0; lamp < 24; ++lamp)
    canvas.circle(hub + toward(kTurn * lamp / 24) * 126, 2.6, faded(festive(lamp), chase(lamp)));
  for (int arrow = 0; arrow < 6; ++arrow) {
    const Point tip{-232, -120.0 - 22 * arrow};
    canvas.stroke({tip + Point{-9, 7}, tip, tip + Point{9, 7}}, 3, faded(kLamp, chase(arrow)));
  }
  for (int paw = 0; paw < 3; ++paw)
    drawPaw(canvas, {-180.0 + 34 * paw, -252}, 22, faded(festive(paw), chase(2 * paw) / 2));
}

/// A giant snowman with a rod, who has been after the pike all winter.
void drawAngler(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, {192, 176});
  const Colour snow = misty(kWhite);
  const Point tip{92, -150 + 3 * wave(prop.scene.clock, 2.4)};
  canvas.circle({-48, -30}, 42, snow);
  canvas.circle({-48, -86}, 30, snow);
  canvas.circle({-46, -128}, 22, snow);
  canvas.line({-68, -109}, {-26, -109}, 8, kPaint);
  canvas.line({-64, -108}, {-70, -80}, 7, kPaint);
  canvas.polygon({{-76, -137}, {-62, -162}, {-34, -164}, {-18, -141}}, misty(kGold));
  canvas.polygon({{-38, -130}, {-10, -123}, {-38, -122}}, misty(rgb(0xf08a3c)));
  for (const Point coal : {Point{-48, -132}, {-33, -134}, {-38, -92}, {-36, -78}})
    canvas.circle(coal, 2.4, misty(kInk));
  canvas.curve({-16, -70}, {30, -160}, tip, 3.5, 1, kTimber);
  canvas.stroke({{-52, -90}, {-32, -70}, {-10, -82}}, 3.5, kTimber);
  canvas.stroke({tip, {92, -6}}, 0.6, kSnow);
}

} // namespace pcat::view::pond
