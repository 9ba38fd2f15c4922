// What the house has no more room for: things from the sewing room and the billiard room.
#include "view/props/attic/attic_props.hpp"

namespace pcat::view::attic {
namespace {

void drawReel(Canvas& canvas, Point foot, double height, Colour thread) {
  const Canvas::Local local(canvas, foot, height / 40);
  canvas.rect({-11, -36, 22, 32}, thread);
  for (const double y : {-30.0, -23.0, -16.0, -9.0})
    canvas.stroke({{-11, y}, {11, y - 3}}, 0.8, lighter(thread, 0.2));
  canvas.polygon({{-15, -40}, {15, -40}, {11, -35}, {-11, -35}}, kBrass);
  canvas.polygon({{-11, -5}, {11, -5}, {15, 0}, {-15, 0}}, kBrass);
}

void drawReels(const PropScene& prop) {
  const auto local = standing(prop, 40);
  drawReel(prop.canvas, {-8, 0}, 40, dyeOf(prop));
  drawReel(prop.canvas, {16, 0}, 24, dyeOf(prop, 1));
  prop.canvas.curve({-19, -24}, {-24, 2}, {-44, -1}, 0.7, 0.7, dyeOf(prop));
}

void drawSewingMachine(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Colour iron = dusty(0x2c3550);
  const double stitch = 3 * wave(prop.scene.clock, 0.8);
  drawReel(canvas, {30, -80}, 19, kDyes[0]);
  canvas.curve({25, -92}, {-10, -80}, {-46, -88}, 0.7, 0.7, kDyes[0]);
  canvas.rect({-47, -90 + stitch, 2.4, 58}, kLinen);
  canvas.polygon({{-46.6, -33 + stitch}, {-45, -33 + stitch}, {-45.8, -14 + stitch}}, kLinen);
  canvas.roundedRect({-66, -12, 132, 12}, 3, kOak);
  canvas.polygon({{24, -60}, {48, -60}, {54, -12}, {16, -12}}, iron);
  canvas.roundedRect({-50, -80, 100, 24}, 11, iron);
  canvas.roundedRect({-56, -84, 21, 44}, 7, iron);
  canvas.curve({-28, -68}, {-14, -78}, {0, -68}, 0.6, 1.8, kBrass);
  canvas.curve({0, -68}, {14, -58}, {28, -68}, 1.8, 0.6, kBrass);
  canvas.ellipse({35, -32}, {7, 9}, kBrass);
  canvas.ellipse({35, -32}, {4.6, 6.4}, iron);
  canvas.polygon({{-62, -15}, {-20, -15}, {-14, -12}, {-22, -2}, {-70, -4}}, kDyes[1]);
  const Point hub{54, -66};
  canvas.ring(hub, 17, 3.4, kZinc);
  for (int spoke = 0; spoke < 3; ++spoke) {
    const Point reach = toward(prop.scene.clock * 1.3 + spoke * kPi / 3) * 16;
    canvas.stroke({hub - reach, hub + reach}, 1.6, kZinc);
  }
  canvas.circle(hub, 4, kBrass);
}

void drawDressForm(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  const Colour dress = dyeOf(prop);
  canvas.rect({-1.5, -96, 3, 88}, kWalnut);
  canvas.curve({-15, 0}, {0, -20}, {15, 0}, 3, 3, kWalnut);
  canvas.circle({0, -96}, 4, kWalnut);
  canvas.roundedRect({-15, -89, 30, 20}, 8, kLinen);
  canvas.polygon({{-14, -78}, {14, -78}, {8, -58}, {-8, -58}}, dress);
  canvas.polygon({{-8, -59}, {8, -59}, {24, -24}, {0, -20}, {-24, -24}}, dress);
  for (const double x : {-12.0, 0.0, 12.0})
    canvas.stroke({{x / 3, -56}, {x, -23}}, 1, darker(dress, 0.1));
  canvas.curve({-5, -89}, {-12, -70}, {-11, -46}, 2, 2, kBrass);
  canvas.curve({5, -89}, {11, -76}, {9, -62}, 2, 2, kBrass);
}

void drawQuilt(const PropScene& prop) {
  constexpr double kPatch = 16;
  Canvas& canvas = prop.canvas;
  canvas.rect({-2, 0, prop.width + 4, prop.height + 2}, kLinen);
  for (int row = 0; row * kPatch < prop.height; ++row)
    for (int column = 0; column * kPatch < prop.width; ++column) {
      const Point at{column * kPatch, row * kPatch};
      const Colour patch = mix(dyeOf(prop, row * 31 + column), kLinen, 0.3);
      canvas.rect({at.x + 0.5, at.y + 0.5, kPatch - 1, kPatch - 1}, patch);
      if ((row + column) % 2 == 0)
        canvas.quad(at + Point{8, 2}, at + Point{14, 8}, at + Point{8, 14}, at + Point{2, 8},
                    mix(patch, kLinen, 0.6));
    }
  canvas.line({-7, 0}, {prop.width + 7, 0}, 3, kWalnut);
}

void drawLookingGlass(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  for (const double side : {-1.0, 1.0}) {
    canvas.line({29 * side, -58}, {29 * side, -4}, 3.4, kWalnut);
    canvas.circle({29 * side, -60}, 3.2, kBrass);
    canvas.curve({29 * side - 9, 0}, {29 * side, -12}, {29 * side + 9, 0}, 3, 3, kWalnut);
  }
  canvas.rect({-29, -11, 58, 2.6}, kWalnut);
  canvas.circle({0, -96}, 5, kBrass);
  canvas.ellipse({0, -55}, {27, 41}, kBrass);
  canvas.ellipse({0, -55}, {23, 37}, dusty(0xb6dcec));
  canvas.line({-14, -58}, {6, -82}, 5, faded(kWhite, 0.3));
  canvas.line({-13, -44}, {14, -76}, 1.8, faded(kWhite, 0.3));
}

/// Three green shades on a bar, which hangs from the top of the box.
void drawBilliardLamp(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const double bar = prop.height - 22;
  for (const double share : {0.3, 0.7})
    canvas.rect({prop.width * share, 0, 1.2, bar}, kBrass);
  canvas.line({prop.width / 6, bar}, {prop.width * 5 / 6, bar}, 3, kBrass);
  for (const double sixths : {1.0, 3.0, 5.0}) {
    const Canvas::Local shade(canvas, {prop.width * sixths / 6, prop.height});
    const Colour light = prop.scene.palette.light;
    canvas.quad({-19, -3}, {19, -3}, {32, 32}, {-32, 32}, faded(light, 0.4), faded(light, 0));
    canvas.circle({0, -4}, 5, light);
    canvas.polygon({{-6, -21}, {6, -21}, {20, -3}, {-20, -3}}, dusty(0x1f8f5f));
  }
}

void drawCueRack(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  canvas.roundedRect({-30, -84, 60, 84}, 4, kOak);
  canvas.rect({-25, -79, 50, 68}, dusty(0x2f7f5c));
  for (int cue = 0; cue < 5; ++cue) {
    const double x = -18 + 9.0 * cue;
    canvas.polygon({{x - 0.7, -100}, {x + 0.7, -100}, {x + 2, -11}, {x - 2, -11}}, kLinen);
    canvas.rect({x - 2, -36, 4, 25}, kDyes[cue]);
  }
  canvas.rect({-30, -66, 60, 4}, kWalnut);
}

/// The balls in their triangle, hung on a nail.
void drawBallRack(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 48);
  canvas.polygon({{0, -52}, {30, 0}, {-30, 0}}, kOak);
  canvas.polygon({{0, -45}, {24, -3}, {-24, -3}}, kWalnut);
  for (int row = 0; row < 4; ++row)
    for (int ball = 0; ball <= row; ++ball)
      canvas.circle({9.6 * ball - 4.8 * row, -33.5 + 8.4 * row}, 4.6, kDyes[(row * 2 + ball) % 5]);
}

void drawPiano(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  canvas.rect({-58, -92, 116, 92}, kWalnut);
  canvas.roundedRect({-48, -82, 96, 26}, 4, lighter(kWalnut, 0.08));
  canvas.roundedRect({-48, -32, 96, 24}, 4, lighter(kWalnut, 0.08));
  canvas.rect({-62, -50, 124, 13}, darker(kWalnut, 0.1));
  canvas.rect({-56, -49, 112, 9}, kLinen);
  for (int key = 0; key < 20; ++key)
    if (key % 7 != 2 && key % 7 != 6)
      canvas.rect({-52 + 5.3 * key, -49, 2.6, 5.5}, kWalnut);
  canvas.polygon({{-22, -76}, {4, -78}, {6, -54}, {-20, -52}}, kLinen);
  // A dust sheet has half slipped off.
  canvas.polygon({{8, -96}, {60, -96}, {68, -22}, {52, -16}, {36, -44}}, kLinen);
  canvas.stroke({{44, -92}, {54, -24}}, 1.4, darker(kLinen, 0.08));
  canvas.stroke({{26, -92}, {40, -48}}, 1.4, darker(kLinen, 0.08));
}

void drawBrooms(const PropScene& prop) {
  Canvas& canvas = prop.canvas;
  const auto local = standing(prop, 100);
  canvas.line({-8, -98}, {-18, -24}, 2.6, kOak);
  canvas.polygon({{-23, -30}, {-12, -28}, {-8, 0}, {-36, 0}}, kBrass);
  canvas.stroke({{-24, -25}, {-11, -23}}, 2.4, kDyes[0]);
  canvas.line({14, 0}, {6, -78}, 2.6, kDyes[1]);
  for (int strand = -3; strand <= 3; ++strand)
    canvas.curve({6, -80}, {6 + 5.0 * strand, -100}, {6 + 5.0 * strand, -64}, 3, 2, kLinen);
  canvas.polygon({{2, -24}, {30, -24}, {26, 0}, {6, 0}}, kZinc);
}

} // namespace

std::vector<PropArt> furniture() {
  return {{"cotton-reels", PropLayer::behind, drawReels},
          {"sewing-machine", PropLayer::behind, drawSewingMachine},
          {"dress-form", PropLayer::behind, drawDressForm},
          {"patchwork-quilt", PropLayer::behind, drawQuilt},
          {"looking-glass", PropLayer::behind, drawLookingGlass},
          {"billiard-lamp", PropLayer::behind, drawBilliardLamp},
          {"cue-rack", PropLayer::behind, drawCueRack},
          {"ball-rack", PropLayer::behind, drawBallRack},
          {"old-piano", PropLayer::behind, drawPiano},
          {"brooms", PropLayer::behind, drawBrooms}};
}

} // namespace pcat::view::attic
