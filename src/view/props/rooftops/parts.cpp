#include "view/props/rooftops/parts.hpp"

namespace pcat::view::rooftops {

Point placeIn(const PropScene& prop, Vec point) {
  const Projection& projection = prop.scene.projection;
  return (projection.toScreen(point) - prop.canvas.toScreen({})) / projection.scale();
}

std::vector<Point> liftsIn(const PropScene& prop) {
  std::vector<Point> lifts;
  for (const Actor* actor : prop.scene.actorsInView()) {
    const Point at = placeIn(prop, prop.scene.moment.boxOf(*actor).centre());
    if (actor->isLift() && Rect{0, 0, prop.width, prop.height}.contains(at))
      lifts.push_back(at);
  }
  return lifts;
}

void forEachBay(const PropScene& prop, const Rect& area, Point size,
                const std::function<void(int, int)>& visit) {
  const Rect screen =
      prop.canvas.size().rect().grown(std::max(size.x, size.y) * prop.scene.projection.scale());
  for (int row = 0; (row + 0.5) * size.y < area.height; ++row)
    for (int column = 0; (column + 0.5) * size.x < area.width; ++column) {
      const Point top = area.corner() + Point{(column + 0.5) * size.x, row * size.y};
      if (!screen.contains(prop.canvas.toScreen(top)))
        continue;
      const Canvas::Local bay(prop.canvas, top, 1);
      visit(column, row);
    }
}

void drawRoundArch(Canvas& canvas, const Rect& box, Colour colour) {
  const double radius = box.width / 2;
  canvas.circle({box.centre().x, box.top + radius}, radius, colour);
  canvas.rect({box.left, box.top + radius, box.width, box.height - radius}, colour);
}

void drawPointedArch(Canvas& canvas, const Rect& box, Colour colour) {
  const Canvas::Local local(canvas, {box.centre().x, box.top}, box.width / 2);
  const double foot = 2 * box.height / box.width;
  canvas.polygon({{0, 0},
                  {0.55, 0.45},
                  {0.88, 1},
                  {1, 1.6},
                  {1, foot},
                  {-1, foot},
                  {-1, 1.6},
                  {-0.88, 1},
                  {-0.55, 0.45}},
                 colour);
}

void drawGirder(Canvas& canvas, Point from, Point to, double fromWidth, double toWidth, int bays,
                Colour colour) {
  const Point along = (to - from) / length(to - from);
  const auto railAt = [&](int bay, double side) {
    const double share = static_cast<double>(bay) / bays;
    return mix(from, to, share) +
           Point{-along.y, along.x} * (side * mix(fromWidth, toWidth, share) / 2);
  };
  for (const double side : {-1.0, 1.0})
    canvas.stroke({railAt(0, side), railAt(bays, side)}, 2.4, colour);
  for (int bay = 0; bay < bays; ++bay) {
    const double side = bay % 2 == 0 ? 1 : -1;
    canvas.stroke({railAt(bay, side), railAt(bay + 1, -side)}, 1.3, colour);
  }
}

void drawPerchedCrow(Canvas& canvas, Point feet, Colour colour) {
  const Canvas::Local local(canvas, feet, 1);
  canvas.polygon({{-6, 2}, {-2, -5}, {1, -6}, {2.6, -3}, {1, 0}}, colour);
  canvas.polygon({{-0.5, -6}, {1, -8.4}, {3, -8}, {6, -6.4}, {2.4, -5}}, colour);
}

} // namespace pcat::view::rooftops
