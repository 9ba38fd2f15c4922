#include "view/bosses/smoke_face.hpp"

namespace pcat::view {
namespace {

constexpr Colour kFlame = rgb(0xffe08a);

/// `side` is -1 for the left one.
void drawSmokeEye(Canvas& canvas, const SmokeFace& face, double side, Colour skin) {
  const Point centre{side * 21, 0};
  if (face.awake < 0.15) {
    canvas.curve(centre + Point{-11, 0}, centre + Point{0, 8}, centre + Point{11, 0}, 2.4, 2.4,
                 kEmber);
  } else {
    canvas.ellipse(centre, {13.5, 11.5 * face.awake}, kEmber);
    canvas.ellipse(centre, {12, 10 * face.awake}, kFlame);
    const Point pupil = centre + Point{face.gaze.x * 6.5, (1 + face.gaze.y * 2.5) * face.awake};
    canvas.ellipse(pupil, {4, 5.4 * face.awake}, kInk);
    canvas.circle(pupil + Point{-1.3, -1.6}, 1.1 * face.awake, kWhite);
  }
  const Point inner{side * 7, -12 + 6 * face.anger};
  const Point outer{side * 35, -12 - 3 * face.anger};
  canvas.line(inner, outer, 7, skin);
  canvas.curve(inner + Point{0, -1}, mix(inner, outer, 0.6) + Point{0, -3},
               outer + Point{side * 5, -4}, 5.5, 1.5, mix(skin, rgb(0xcfc4d6), 0.75));
}

void drawGrin(Canvas& canvas, const SmokeFace& face, Colour skin) {
  const double half = 34 * (1 - face.pucker);
  const double depth = 5 + 17 * face.gape;
  constexpr double kLip = 16;
  const auto jaw = [&](double scale, Colour colour) {
    canvas.polygon({{-half * scale, kLip - 3 * scale},
                    {0, kLip},
                    {half * scale, kLip - 3 * scale},
                    {half * scale * 0.8, kLip + depth * scale * 0.55},
                    {half * scale * 0.35, kLip + depth * scale},
                    {-half * scale * 0.35, kLip + depth * scale},
                    {-half * scale * 0.8, kLip + depth * scale * 0.55}},
                   colour);
  };
  jaw(1, kEmber);
  jaw(0.72, kFlame);
  for (const double across : {-0.62, -0.21, 0.21, 0.62}) {
    const double x = across * half;
    canvas.polygon({{x - 5.5, kLip - 3}, {x + 5.5, kLip - 3}, {x, kLip + 3 + 3 * face.gape}}, skin);
  }
}

} // namespace

void drawSmokeFace(Canvas& canvas, const SmokeFace& face, Colour skin) {
  for (const double side : {-1.0, 1.0}) {
    canvas.circle({side * 33, 19}, 17 * face.pucker, mix(skin, kEmber, 0.35));
    drawSmokeEye(canvas, face, side, skin);
  }
  if (face.anger < 0)
    canvas.curve({-9, 22}, {0, 13}, {9, 22}, 3, 3, kAsh);
  else if (face.pucker > 0.5)
    canvas.ring({0, 20}, 7, 4, kFlame);
  else
    drawGrin(canvas, face, skin);
}

} // namespace pcat::view
