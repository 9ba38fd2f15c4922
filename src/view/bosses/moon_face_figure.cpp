// The Moon's face: round, pitted, and in a nightcap.
#include "view/bosses/moon_face_figure.hpp"

#include "view/canvas/symbols.hpp"

namespace pcat::view {
namespace {

constexpr Colour kLine = rgb(0x6b5a78);
constexpr Colour kBlush = rgb(0xf7a39a);
constexpr Colour kCap = rgb(0x6f8fd6);

Colour skinOf(const MoonFace& face) { return mix(rgb(0xfff2c8), rgb(0xf0a67c), face.shade); }

void drawMoonHead(Canvas& canvas, const MoonFace& face) {
  const Colour skin = skinOf(face);
  const Colour pit = mix(skin, kLine, 0.16);
  canvas.glow({}, kMoonRadius * 1.5, faded(skin, 0.7));
  canvas.circle({}, kMoonRadius, pit);
  canvas.circle({-3, -3}, kMoonRadius - 4.5, skin);
  struct Crater {
    Point at;
    double radius;
  };
  for (const auto& [at, radius] : {Crater{{-51, -14}, 6},
                                   {{-31, 44}, 7},
                                   {{-17, 55}, 3},
                                   {{48, -22}, 5},
                                   {{30, 44}, 4.5},
                                   {{54, -8}, 2.5}}) {
    canvas.circle(at + Point{0.6, 1}, radius, lighter(skin, 0.6));
    canvas.circle(at, radius, pit);
  }
}

void drawNightcap(Canvas& canvas, double swing) {
  const Point bobble{-76 + 5 * swing, -46 + 3 * swing};
  canvas.curve({-22, -78}, {-70, -92}, bobble, 24, 4, darker(kCap, 0.14));
  canvas.polygon({{-52, -46}, {-44, -76}, {-24, -90}, {4, -88}, {26, -76}, {40, -58}}, kCap);
  for (const Point star : {Point{-30, -73}, {-6, -78}, {16, -71}})
    drawStar(canvas, star, 7, lighter(kCap, 0.6));
  canvas.curve({-54, -43}, {-12, -66}, {42, -56}, 11, 11, kWhite);
  canvas.circle({-54, -43}, 5.5, kWhite);
  canvas.circle({42, -56}, 5.5, kWhite);
  canvas.circle(bobble, 8, kWhite);
}

void drawMoonEye(Canvas& canvas, const MoonFace& face, double side) {
  const Canvas::Local local(canvas, {side * 25, -15});
  canvas.curve({side * -11, -18 + 8 * face.frown}, {0, -24 + 5 * face.frown},
               {side * 13, -17 - 3 * face.frown}, 3.4, 1.6, kLine);
  if (face.awake < 0.15) {
    canvas.curve({-11, 0}, {0, 10 - 18 * face.puff}, {11, 0}, 2.4, 2.4, kLine);
    return;
  }
  canvas.circle({}, 12, kLine);
  canvas.circle({}, 10.8, kWhite);
  const Point pupil = face.gaze * 5 + Point{0, 1};
  canvas.circle(pupil, 5, mix(kLine, kInk, 0.5));
  canvas.circle(pupil + Point{-1.6, -1.8}, 1.5, kWhite);

  const double lid = mix(6, -13, face.awake);
  const Canvas::Cut above(canvas, {13, lid - side * 3 * face.frown},
                          {-13, lid + side * 3 * face.frown});
  canvas.circle({}, 12, mix(skinOf(face), kLine, 0.3));
}

void drawMoonMouth(Canvas& canvas, const MoonFace& face) {
  if (face.gape > 0.1) {
    const Point size{6 + 7 * face.gape, 2 + 12 * face.gape};
    canvas.ellipse({0, 34}, size, kLine);
    canvas.ellipse({0, 34 + size.y * 0.5}, {size.x * 0.6, size.y * 0.38}, kBlush);
    return;
  }
  const double half = 17 - 11 * face.puff;
  canvas.curve({-half, 31 - 4 * face.smile}, {0, 31 + 13 * face.smile}, {half, 31 - 4 * face.smile},
               2.6, 2.6, kLine);
}

} // namespace

void drawMoonFace(Canvas& canvas, const MoonFace& face) {
  drawMoonHead(canvas, face);
  drawNightcap(canvas, face.swing);
  for (const double side : {-1.0, 1.0}) {
    canvas.ellipse({side * 38, 15}, Point{12, 8} * (1 + 0.55 * face.puff),
                   faded(kBlush, 0.5 + 0.3 * face.puff));
    drawMoonEye(canvas, face, side);
  }
  drawMoonMouth(canvas, face);
  canvas.ellipse({0, 3}, {12.5, 11}, mix(kBlush, kLine, 0.3));
  canvas.ellipse({0, 1.5}, {12, 10.5}, kBlush);
  canvas.ellipse({-4, -3}, {3.6, 2.3}, lighter(kBlush, 0.7), -0.5);
}

} // namespace pcat::view
