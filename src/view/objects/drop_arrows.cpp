// While a shot is being aimed, arrows at the edge of the screen point to drops that are off it.
#include "view/canvas/motion.hpp"
#include "view/objects/objects.hpp"

namespace pcat::view {
namespace {

/// Drops that are further off than this are most likely in another room.
constexpr Fixed kArrowRange = 24 * kTile;

/// Of each colour that has none on the screen, the one that is nearest to the cat.
std::array<std::optional<CellPos>, kColours> dropsToPointAt(const Scene& scene) {
  const Box cat = scene.moment.cat().box();
  std::array<std::optional<CellPos>, kColours> nearest;
  std::array<bool, kColours> shown{};
  forEachCell(scene.level, cat.grown(kArrowRange, kArrowRange), [&](CellPos at, const Cell& cell) {
    if (!isDrop(cell.tile) || scene.taken(at))
      return;
    const auto colour =
        static_cast<std::size_t>(static_cast<unsigned char>(kindOf(cell.tile).colour));
    shown[colour] |= scene.projection.visible().overlaps(at.box());
    if (gapBetween(at.box(), cat) <= gapBetween(nearest[colour].value_or(at).box(), cat))
      nearest[colour] = at;
  });
  for (std::size_t colour = 0; colour < nearest.size(); ++colour)
    if (shown[colour])
      nearest[colour].reset();
  return nearest;
}

void drawArrow(const Scene& scene, CellPos drop, Colour colour) {
  const Box edge = scene.projection.visible().grown(-kTile, -kTile);
  const Vec goal = drop.box().centre();
  const Vec at{std::min(std::max(goal.x, edge.left), edge.right),
               std::min(std::max(goal.y, edge.top), edge.bottom)};
  const Point way = toPoint(goal - at);
  const auto local = scene.at(at);
  const Canvas::Local turned(scene.canvas, {}, {1, 1}, std::atan2(way.y, way.x));
  const Canvas::Local nudged(scene.canvas, {1.5 * wave(scene.clock, 1), 0});
  for (const auto& [size, paint] : {std::pair{6.0, kInk}, {5.0, kCream}, {4.0, colour}}) {
    scene.canvas.circle({}, size, paint);
    scene.canvas.polygon({{0.5 * size, -0.86 * size}, {2 * size, 0}, {0.5 * size, 0.86 * size}},
                         paint);
  }
}

} // namespace

void drawDropArrows(const Scene& scene) {
  if (!scene.moment.now.cat.aiming())
    return;
  const auto drops = dropsToPointAt(scene);
  for (std::size_t colour = 0; colour < drops.size(); ++colour)
    if (const std::optional<CellPos> drop = drops[colour])
      drawArrow(scene, *drop, kDropColours[colour]);
}

} // namespace pcat::view
